core_sources = []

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
