formats_sources += files(
  'lathe-ldtk-define.c',
  'lathe-ldtk-defs.c',
  'lathe-ldtk-fields.c',
  'lathe-ldtk-format.c',
  'lathe-ldtk-looks.c',
  'lathe-ldtk-read-layers.c',
  'lathe-ldtk-read.c',
  'lathe-ldtk-rules.c',
  'lathe-ldtk-write-layers.c',
  'lathe-ldtk-write-rules.c',
  'lathe-ldtk-write.c',
)
formats += 'ldtk'
