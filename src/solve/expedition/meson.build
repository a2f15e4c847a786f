searches += 'expedition'
simulators += 'expedition'
generators += 'expedition'
solve_sources += files(
  'lathe-expedition-bot.c',
  'lathe-expedition-duels.c',
  'lathe-expedition-generator.c',
  'lathe-expedition-search.c',
  'lathe-expedition-simulator.c',
  'lathe-trail.c',
)
