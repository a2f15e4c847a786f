document_sources = files(
  'lathe-art-layer.c',
  'lathe-catalog.c',
  'lathe-cells.c',
  'lathe-custom-types.c',
  'lathe-document.c',
  'lathe-level.c',
  'lathe-links.c',
  'lathe-locale.c',
  'lathe-project.c',
  'lathe-runtime.c',
  'lathe-world.c',
)

subdir('art')
subdir('editing')

document_deps = [rules_dep, gio_dep]
document_dep = declare_dependency(
  link_with: static_library(
    'lathe-document',
    document_sources,
    include_directories: includes,
    dependencies: document_deps,
  ),
  include_directories: includes,
  dependencies: document_deps,
)
