rule_sets += 'expedition'
rules_sources += files(
  'lathe-battle.c',
  'lathe-expedition-fields.c',
  'lathe-expedition-map.c',
  'lathe-expedition-notation.c',
  'lathe-expedition-schema.c',
  'lathe-expedition-shipped.c',
  'lathe-expedition-step.c',
  'lathe-expedition-tables.c',
  'lathe-expedition-tiles.c',
  'lathe-expedition.c',
  'lathe-fighter.c',
)
