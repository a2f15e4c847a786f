render_sources += files(
  'lathe-expedition-painter.c',
  'lathe-expedition-portraits.c',
  'lathe-figure.c',
)
painters += 'expedition'
