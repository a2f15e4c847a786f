formats_sources += [files('lathe-web.c'), player_resources]
formats += ['web', 'itch']
