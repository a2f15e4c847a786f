core_sources += files('lathe-tiling.c')
