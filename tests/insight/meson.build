script_tests += files('analyze-command.py')
