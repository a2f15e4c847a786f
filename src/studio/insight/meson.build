studio_sources += files(
  'lathe-check-list.c',
  'lathe-insight-actions.c',
  'lathe-insight-maps.c',
  'lathe-insight-panel.c',
  'lathe-insight-rows.c',
  'lathe-insight-tints.c',
  'lathe-insight.c',
  'lathe-pack-chart.c',
  'lathe-pack-dialog.c',
  'lathe-question.c',
  'lathe-shape-dialog.c',
  'lathe-suggestions-dialog.c',
)
studio_resources += ['insight/icons/lathe-insight-symbolic.svg', 'insight/style.css']
panels += 'insight'
action_sets += 'insight'
