studio_sources += files(
  'lathe-canvas.c',
  'lathe-clipboard.c',
  'lathe-edit-actions.c',
  'lathe-editor-state.c',
  'lathe-editor.c',
  'lathe-hand.c',
  'lathe-layer-shapes.c',
  'lathe-marks.c',
  'lathe-object-edits.c',
  'lathe-palette.c',
  'lathe-pipes-signal.c',
  'lathe-resize-dialog.c',
  'lathe-space-pan.c',
  'lathe-swatch.c',
  'lathe-tools.c',
)
studio_resources += [
  'editor/icons/lathe-brush-symbolic.svg',
  'editor/icons/lathe-ellipse-symbolic.svg',
  'editor/icons/lathe-eraser-symbolic.svg',
  'editor/icons/lathe-fill-symbolic.svg',
  'editor/icons/lathe-line-symbolic.svg',
  'editor/icons/lathe-mirror-x-symbolic.svg',
  'editor/icons/lathe-mirror-y-symbolic.svg',
  'editor/icons/lathe-picker-symbolic.svg',
  'editor/icons/lathe-random-symbolic.svg',
  'editor/icons/lathe-rectangle-symbolic.svg',
  'editor/icons/lathe-route-symbolic.svg',
  'editor/icons/lathe-same-symbolic.svg',
  'editor/icons/lathe-select-symbolic.svg',
  'editor/icons/lathe-wand-symbolic.svg',
  'editor/style.css',
]

panels += ['editor', 'palette']
action_sets += ['selection', 'transform', 'tools', 'palette', 'canvas', 'reshape']

editor_companions = ['pipes']
studio_registries += [['LatheEditorCompanion', 'lathe_editor_companion', 'editor_companions']]
