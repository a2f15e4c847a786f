formats += 'movingai'
formats_sources += files('lathe-movingai.c')
