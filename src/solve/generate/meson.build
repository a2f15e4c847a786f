solve_sources += files(
  'lathe-attempt.c',
  'lathe-generate.c',
  'lathe-likeness.c',
  'lathe-maze-appeal.c',
  'lathe-maze-generator.c',
  'lathe-maze-mechanics.c',
  'lathe-maze-sketch.c',
  'lathe-pipes-generator.c',
)

generators = ['maze', 'maze_vary', 'pipes', 'pipes_shuffle', 'pipes_vary']
