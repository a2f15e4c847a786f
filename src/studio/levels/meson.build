studio_sources += files(
  'lathe-badge.c',
  'lathe-details.c',
  'lathe-level-actions.c',
  'lathe-level-list.c',
  'lathe-level-model.c',
  'lathe-level-row.c',
  'lathe-new-level.c',
  'lathe-thumbnail.c',
  'lathe-variants-panel.c',
  'lathe-variants.c',
)
studio_resources += [
  'levels/icons/lathe-filter-symbolic.svg',
  'levels/icons/lathe-invalid-symbolic.svg',
  'levels/icons/lathe-levels-symbolic.svg',
  'levels/icons/lathe-pending-symbolic.svg',
  'levels/icons/lathe-solvable-symbolic.svg',
  'levels/icons/lathe-swap-symbolic.svg',
  'levels/icons/lathe-undecided-symbolic.svg',
  'levels/icons/lathe-unsolvable-symbolic.svg',
  'levels/icons/lathe-variants-symbolic.svg',
  'levels/lathe-level-list.ui',
  'levels/style.css',
]
action_sets += 'levels'
panels += 'variants'
