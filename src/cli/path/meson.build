commands += 'path'
cli_sources += files('lathe-path-command.c')
