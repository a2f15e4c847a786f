core_sources += files('lathe-path-atlas.c', 'lathe-path-map.c', 'lathe-path-search.c', 'lathe-path-sets.c')
