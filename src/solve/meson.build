solve_sources = files(
  'lathe-best-first.c',
  'lathe-breadth-first.c',
  'lathe-findings.c',
  'lathe-memory.c',
  'lathe-meter.c',
  'lathe-parallel.c',
  'lathe-solve-project.c',
  'lathe-solve.c',
  'lathe-stages.c',
  'lathe-state-table.c',
  'lathe-verdict.c',
)
searches = []

# Of two searches for one game, the earlier is asked first.
subdir('crates')
subdir('general')
subdir('jobs')
subdir('generate')
subdir('pipes')
subdir('insight')
subdir('simulate')
subdir('oil')
subdir('expedition')
subdir('juggle')

solve_sources += configure_file(
  output: 'lathe-search-registry.c',
  command: [make_registry, 'LatheSearch', 'lathe_search', searches],
  capture: true,
)

solve_sources += configure_file(
  output: 'lathe-generator-registry.c',
  command: [make_registry, 'LatheGenerator', 'lathe_generator', generators],
  capture: true,
)
solve_sources += configure_file(
  output: 'lathe-simulator-registry.c',
  command: [make_registry, 'LatheSimulator', 'lathe_simulator', simulators],
  capture: true,
)

solve_deps = [document_dep, dependency('threads')]
solve_dep = declare_dependency(
  link_with: static_library(
    'lathe-solve',
    solve_sources,
    include_directories: includes,
    dependencies: solve_deps,
  ),
  include_directories: includes,
  dependencies: solve_deps,
)
