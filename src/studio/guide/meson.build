studio_sources += files('lathe-guide.c')
studio_resources += 'guide/style.css'
panels += 'guide'
action_sets += 'guide'
