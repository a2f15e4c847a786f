simulators = ['oil', 'expedition']

solve_sources += files('lathe-balance.c', 'lathe-bot.c', 'lathe-simulate.c')
solve_sources += configure_file(
  output: 'lathe-simulator-registry.c',
  command: [make_registry, 'LatheSimulator', 'lathe_simulator', simulators],
  capture: true,
)
