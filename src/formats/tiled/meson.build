formats_sources += files(
  'lathe-tiled-chunks.c',
  'lathe-tiled-format.c',
  'lathe-tiled-load.c',
  'lathe-tiled-templates.c',
  'lathe-tiled-upgrade.c',
  'lathe-tiled-world.c',
  'lathe-tmj-read.c',
  'lathe-tmj-write.c',
  'lathe-tmx-read.c',
  'lathe-tmx-write.c',
)
formats += ['tmx', 'tmj', 'tiled_world', 'tiled_tileset']
