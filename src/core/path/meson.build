core_sources += files('lathe-path-map.c', 'lathe-path-search.c')
