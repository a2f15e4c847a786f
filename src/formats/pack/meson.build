formats_sources += files('lathe-pack-content.c', 'lathe-pack-read.c', 'lathe-pack-write.c')
formats += 'pack'
