simulators = []

solve_sources += files('lathe-balance.c', 'lathe-bot.c', 'lathe-simulate.c')
