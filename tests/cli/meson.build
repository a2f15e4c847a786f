script_tests += files('bad-files.py', 'commands.py', 'packs.py', 'promises.py')
