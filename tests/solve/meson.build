support_sources += files('lathe-random-maze.c')
unit_tests += files('test-solve.c', 'test-solve-bounds.c', 'test-solve-jobs.c')
