formats_sources += files('lathe-contact-sheet.c', 'lathe-pictures.c')
formats += ['png', 'svg']
