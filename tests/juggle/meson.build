unit_tests += files('test-juggle.c')
script_tests += files('test_juggle_replay.py')
library_tests += files('test-juggle-pack.c')
window_tests += files('juggle-window.py')
