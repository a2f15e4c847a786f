script_tests += files('generate-command.py')
window_tests += files('generator-window.py')
