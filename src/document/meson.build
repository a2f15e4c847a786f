document_sources = []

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
