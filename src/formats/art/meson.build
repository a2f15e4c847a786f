formats_sources += files('lathe-art-file.c')
