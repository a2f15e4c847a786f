unit_tests += files('test-juggle.c')
script_tests += files('test_juggle_replay.py')
