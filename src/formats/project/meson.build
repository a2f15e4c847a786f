formats_sources += files('lathe-level-json.c', 'lathe-project-read.c', 'lathe-project-write.c')
formats += 'project'
