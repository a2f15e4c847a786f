unit_tests += files('test-expedition.c')
