solve_sources += files(
  'lathe-maze-bound.c',
  'lathe-maze-search.c',
  'lathe-relaxed-graph.c',
  'lathe-relaxed-maze.c',
)
searches += 'maze'
