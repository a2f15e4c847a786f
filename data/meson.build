subdir('samples')
