widget_tests += files('test-drafts.c', 'test-levels.c')
script_tests += files('desktop-files.py', 'manual-links.py')
window_tests += files('handed-files.py', 'keep-work.py', 'main-job.py')
window_tests += files('control-names.py', 'keyboard-only.py')
