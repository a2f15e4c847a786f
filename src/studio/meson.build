studio_sources = []
panels = []
# Templates and style sheets, as paths below this folder.
studio_resources = []

subdir('shell')
subdir('files')
subdir('levels')
subdir('board')
subdir('editor')
subdir('properties')
subdir('art')
subdir('play')
subdir('world')
subdir('generate')
subdir('import')
subdir('insight')
subdir('balance')
subdir('guide')
subdir('oil')
subdir('expedition')
subdir('juggle')
