core_sources += files('lathe-cbor.c', 'lathe-flat-value.c')
