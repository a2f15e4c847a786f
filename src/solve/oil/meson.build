searches += 'oil'
simulators += 'oil'
generators += 'oil'
solve_sources += files(
  'lathe-oil-generator.c',
  'lathe-oil-planner.c',
  'lathe-oil-search.c',
  'lathe-oil-simulator.c',
)
