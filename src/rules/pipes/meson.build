rule_sets += 'pipes'
rules_sources += files('lathe-pipes-board.c', 'lathe-pipes-schema.c', 'lathe-pipes.c')
