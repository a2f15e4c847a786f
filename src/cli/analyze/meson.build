commands += 'analyze'
judges += 'design'
cli_sources += files('lathe-analyze-command.c', 'lathe-design-judge.c')
