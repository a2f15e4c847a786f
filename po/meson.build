programs += custom_target(output: 'skeleton', command: ['touch', '@OUTPUT@'])
