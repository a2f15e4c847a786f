studio_sources += files(
  'lathe-application.c',
  'lathe-opening.c',
  'lathe-preferences.c',
  'lathe-project-view.c',
  'lathe-shortcuts.c',
  'lathe-sidebar.c',
  'lathe-verdict-bar.c',
  'lathe-welcome.c',
  'lathe-window-actions.c',
  'lathe-window.c',
)
studio_resources += [
  'shell/lathe-project-view.ui',
  'shell/lathe-verdict-bar.ui',
  'shell/lathe-welcome.ui',
  'shell/lathe-window.ui',
  'shell/style.css',
]
action_sets += ['window', 'files', 'verdict']
