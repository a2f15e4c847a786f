searches += 'pipes'
solve_sources += files(
  'lathe-pipes-bound.c',
  'lathe-pipes-dealer.c',
  'lathe-pipes-deepening.c',
  'lathe-pipes-routes.c',
  'lathe-pipes-search.c',
  'lathe-pipes-table.c',
)
