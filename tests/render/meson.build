unit_tests += files('test-render.c')
