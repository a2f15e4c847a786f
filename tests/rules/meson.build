unit_tests += files('test-maze.c', 'test-rules.c')
