core_sources = files(
  'lathe-base.c',
  'lathe-cost-map.c',
  'lathe-flat.c',
  'lathe-grid.c',
  'lathe-hint.c',
  'lathe-moves.c',
  'lathe-picture.c',
  'lathe-playthrough.c',
  'lathe-problems.c',
  'lathe-random.c',
  'lathe-rule-set.c',
  'lathe-schema.c',
  'lathe-validate.c',
  'lathe-value.c',
)

subdir('flat')
subdir('path')
subdir('tiling')

core_deps = []
core_dep = declare_dependency(
  link_with: static_library(
    'lathe-core',
    core_sources,
    include_directories: includes,
    dependencies: core_deps,
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: includes,
  dependencies: core_deps,
)
