unit_tests += files(
  'test-json.c',
  'test-locate.c',
  'test-project-file.c',
  'test-save.c',
  'test-sokoban.c',
)
