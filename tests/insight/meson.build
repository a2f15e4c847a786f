unit_tests += files('test-insight.c', 'test-insight-edits.c')
script_tests += files('analyze-command.py')
window_tests += files('insight-window.py')
