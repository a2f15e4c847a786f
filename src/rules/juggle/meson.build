rule_sets += 'juggle'
rules_sources += files(
  'lathe-juggle-board.c',
  'lathe-juggle-physics.c',
  'lathe-juggle-schema.c',
  'lathe-juggle.c',
)
