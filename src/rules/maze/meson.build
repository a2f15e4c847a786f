rule_sets += 'maze'
rules_sources += files(
  'lathe-maze-beam.c',
  'lathe-maze-capture.c',
  'lathe-maze-chasers.c',
  'lathe-maze-key.c',
  'lathe-maze-picture.c',
  'lathe-maze-planner.c',
  'lathe-maze-room.c',
  'lathe-maze-route.c',
  'lathe-maze-schema.c',
  'lathe-maze-state.c',
  'lathe-maze-turn.c',
  'lathe-maze-world.c',
  'lathe-maze.c',
)
