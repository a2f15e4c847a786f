studio_sources += files(
  'lathe-beat-field.c',
  'lathe-choice-fields.c',
  'lathe-custom-dialog.c',
  'lathe-custom-list.c',
  'lathe-field-kinds.c',
  'lathe-field.c',
  'lathe-form.c',
  'lathe-object-form.c',
  'lathe-objects-panel.c',
  'lathe-problems-panel.c',
  'lathe-properties-panel.c',
  'lathe-types-dialog.c',
)
studio_resources += 'properties/style.css'

panels += ['properties', 'objects', 'problems']
action_sets += 'types'
