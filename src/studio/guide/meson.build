studio_sources += files('lathe-guide.c')
studio_resources += 'guide/style.css'
panels += 'guide'
# First, so that About stays last in the main menu.
action_sets = ['guide'] + action_sets
