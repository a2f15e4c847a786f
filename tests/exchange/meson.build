script_tests += files(
  'auto-layers.py',
  'broken-maps.py',
  'ldtk-projects.py',
  'map-round-trips.py',
  'sample-maps.py',
  'tiled-maps.py',
)
window_tests += files('import-dialog.py')
