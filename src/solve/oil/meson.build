searches += 'oil'
solve_sources += files('lathe-oil-planner.c', 'lathe-oil-search.c', 'lathe-oil-simulator.c')
