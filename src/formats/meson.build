formats_sources = files(
  'lathe-format.c',
  'lathe-json-read.c',
  'lathe-json-scan.c',
  'lathe-json-write.c',
  'lathe-locate.c',
  'lathe-prove.c',
  'lathe-save.c',
  'lathe-text.c',
  'lathe-transfer.c',
  'lathe-xml.c',
  'lathe-zip-writer.c',
)
formats = []

subdir('project')
subdir('art')
subdir('pack')
subdir('web')
subdir('pictures')
subdir('exchange')
subdir('tiled')
subdir('ldtk')
subdir('movingai')
subdir('sokoban')

formats_sources += configure_file(
  output: 'lathe-format-registry.c',
  command: [make_registry, 'LatheFormat', 'lathe_format', formats],
  capture: true,
)

formats_deps = [
  render_dep,
  solve_dep,
  dependency('gio-unix-2.0'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  zip_dep,
  dependency('libpng'),
  dependency('libxml-2.0'),
  dependency('libzstd'),
]
formats_dep = declare_dependency(
  link_with: static_library(
    'lathe-formats',
    formats_sources,
    include_directories: includes,
    dependencies: formats_deps,
  ),
  include_directories: includes,
  dependencies: formats_deps,
)
