studio_sources += files('lathe-tables-panel.c')
studio_resources += 'tables/icons/lathe-tables-symbolic.svg'
panels += 'tables'
