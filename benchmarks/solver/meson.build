executable('bench-solver', 'bench-solver.c', dependencies: formats_dep, build_by_default: false)

executable(
  'bench-reference',
  files(
    'reference/bench-reference.c',
    'reference/frozen-maze-beam.c',
    'reference/frozen-maze-chasers.c',
    'reference/frozen-maze-key.c',
    'reference/frozen-maze-planner.c',
    'reference/frozen-maze-room.c',
    'reference/frozen-maze-route.c',
    'reference/frozen-maze-state.c',
    'reference/frozen-maze-turn.c',
    'reference/frozen-maze-world.c',
    'reference/frozen-maze.c',
    'reference/frozen-path-map.c',
    'reference/frozen-path-search.c',
  ),
  dependencies: formats_dep,
  build_by_default: false,
)
