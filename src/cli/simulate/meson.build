commands += 'simulate'
cli_sources += files('lathe-simulate-command.c')
