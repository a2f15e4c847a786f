script_tests += files('catalogue-check.py')
window_tests += files('languages.py')
