unit_tests += files('test-oil.c', 'test-oil-balance.c')
