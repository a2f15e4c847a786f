commands += 'generate'
cli_sources += files('lathe-generate-command.c')
