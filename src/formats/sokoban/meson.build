formats_sources += files(
  'lathe-slc.c',
  'lathe-sokoban-board.c',
  'lathe-sokoban-notes.c',
  'lathe-sokoban-read.c',
  'lathe-sokoban-write.c',
)
formats += ['slc', 'sokoban']
