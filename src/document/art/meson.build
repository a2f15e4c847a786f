document_sources += files(
  'lathe-art.c',
  'lathe-auto-layer.c',
  'lathe-auto-marks.c',
  'lathe-auto-set.c',
  'lathe-layer-view.c',
  'lathe-tileset.c',
)
