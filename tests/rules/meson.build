unit_tests += files('test-maze.c', 'test-pipes.c', 'test-rules.c')
