rule_sets += 'oil'
rules_sources += files(
  'lathe-oil-flow.c',
  'lathe-oil-map.c',
  'lathe-oil-notation.c',
  'lathe-oil-routes.c',
  'lathe-oil-schema.c',
  'lathe-oil-step.c',
  'lathe-oil.c',
)
