render_sources += files('lathe-pipes-painter.c')
painters += 'pipes'
