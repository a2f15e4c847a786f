render_sources = files(
  'lathe-atlas.c',
  'lathe-far-view.c',
  'lathe-geometry.c',
  'lathe-ground.c',
  'lathe-icons.c',
  'lathe-image.c',
  'lathe-items.c',
  'lathe-layers.c',
  'lathe-marks.c',
  'lathe-pen.c',
  'lathe-plain-painter.c',
  'lathe-scene-diff.c',
  'lathe-scene.c',
  'lathe-sprites.c',
  'lathe-tile-brush.c',
)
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
