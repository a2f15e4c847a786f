document_sources += files(
  'lathe-clip.c',
  'lathe-custom-properties.c',
  'lathe-objects.c',
  'lathe-paint.c',
  'lathe-parcel.c',
  'lathe-pins.c',
  'lathe-placing.c',
  'lathe-region.c',
  'lathe-reshape.c',
  'lathe-route.c',
  'lathe-selection.c',
  'lathe-stroke.c',
)
