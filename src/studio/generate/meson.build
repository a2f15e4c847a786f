studio_sources += files(
  'lathe-candidate-grid.c',
  'lathe-generate-actions.c',
  'lathe-generator-dialog.c',
  'lathe-pipes-templates.c',
)
action_sets += ['generate', 'pipes_templates']
