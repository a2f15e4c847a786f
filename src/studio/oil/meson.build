studio_sources += files(
  'lathe-oil-bots.c',
  'lathe-oil-effects.c',
  'lathe-oil-menu.c',
  'lathe-oil-pages.c',
  'lathe-oil-pipelines.c',
  'lathe-oil-play.c',
  'lathe-oil-scores.c',
  'lathe-oil-setup.c',
  'lathe-oil-view.c',
)
studio_resources += ['oil/style.css']

action_sets += 'oil'
editor_companions += 'oil'
play_companions += 'oil'
