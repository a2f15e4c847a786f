studio_sources += files('lathe-import-dialog.c', 'lathe-mapping-list.c', 'lathe-mapping-memory.c')
action_sets += 'import'
