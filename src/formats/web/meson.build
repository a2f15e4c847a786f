formats_sources += [files('lathe-png-palette.c', 'lathe-web.c'), player_resources]
formats += ['web', 'itch']
