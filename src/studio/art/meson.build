studio_sources += files(
  'lathe-art-form.c',
  'lathe-art-panel.c',
  'lathe-art-widgets.c',
  'lathe-auto-set-dialog.c',
  'lathe-image-source.c',
  'lathe-layer-actions.c',
  'lathe-layer-dialog.c',
  'lathe-layer-list.c',
  'lathe-rule-page.c',
  'lathe-shape-page.c',
  'lathe-sheet-view.c',
  'lathe-skin-dialog.c',
  'lathe-tileset-dialog.c',
)
studio_resources += ['art/style.css']
panels += 'art'
action_sets += ['art', 'layers']
