studio_sources += files(
  'lathe-balance-form.c',
  'lathe-balance-panel.c',
  'lathe-balance-report.c',
  'lathe-chart-view.c',
  'lathe-study.c',
)
studio_resources += ['balance/icons/lathe-balance-symbolic.svg']

panels += 'balance'
