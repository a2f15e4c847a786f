script_tests += files('generate-command.py')
