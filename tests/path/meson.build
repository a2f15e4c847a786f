unit_tests += files('test-path.c')
script_tests += files('path-command.py')
