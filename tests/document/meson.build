unit_tests += files('test-document.c')
