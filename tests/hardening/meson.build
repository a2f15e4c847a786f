support_sources += files('lathe-reading-trial.c')
library_tests += files('test-readers.c')
fuzz_target = files('fuzz-reader.c')
