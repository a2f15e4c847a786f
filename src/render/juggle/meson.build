render_sources += files('lathe-juggle-fruit.c', 'lathe-juggle-ground.c', 'lathe-juggle-painter.c')
painters += 'juggle'
