render_sources += files('lathe-oil-ground.c', 'lathe-oil-painter.c', 'lathe-oil-pieces.c')
painters += 'oil'
