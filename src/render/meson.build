render_sources = []
painters = []

subdir('maze')
subdir('pipes')
subdir('oil')
subdir('expedition')
subdir('juggle')

render_sources += configure_file(
  output: 'lathe-painter-registry.c',
  command: [make_registry, 'LathePainter', 'lathe_painter', painters],
  capture: true,
)

render_deps = [document_dep, dependency('pangocairo'), dependency('gdk-pixbuf-2.0')]
render_dep = declare_dependency(
  link_with: static_library(
    'lathe-render',
    render_sources,
    include_directories: includes,
    dependencies: render_deps,
  ),
  include_directories: includes,
  dependencies: render_deps,
)
