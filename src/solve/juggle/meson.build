searches += 'juggle'
solve_sources += files('lathe-juggle-search.c')
