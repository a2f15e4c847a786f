document_sources += files(
  'lathe-custom-properties.c',
  'lathe-objects.c',
  'lathe-pins.c',
  'lathe-region.c',
)
