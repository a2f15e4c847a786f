script_tests += files('installed-library.py')
library_tests += files('test-library.c')
