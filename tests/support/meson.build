support_sources += files('lathe-dice.c', 'lathe-test.c')
