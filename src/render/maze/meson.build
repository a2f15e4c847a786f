render_sources += files(
  'lathe-maze-bodies.c',
  'lathe-maze-fixtures.c',
  'lathe-maze-gates.c',
  'lathe-maze-ground.c',
  'lathe-maze-painter.c',
)
painters += 'maze'
