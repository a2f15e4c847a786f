unit_tests += files('test-core.c', 'test-playthrough.c')
