# What needs no widget, and so is tested without a window.
play_logic_sources = files(
  'lathe-animation.c',
  'lathe-capture.c',
  'lathe-maze-staging.c',
  'lathe-preview.c',
  'lathe-session-game.c',
  'lathe-session.c',
  'lathe-walk-plan.c',
)

studio_sources += play_logic_sources + files(
  'lathe-any-play.c',
  'lathe-maze-overlays.c',
  'lathe-maze-play.c',
  'lathe-pack-player.c',
  'lathe-pipes-play.c',
  'lathe-play-actions.c',
  'lathe-play-follow.c',
  'lathe-play-hint.c',
  'lathe-play-input.c',
  'lathe-play-pane.c',
  'lathe-play-panel.c',
  'lathe-play-view.c',
  'lathe-program-bar.c',
  'lathe-timeline.c',
)
studio_resources += [
  'play/icons/lathe-hint-symbolic.svg',
  'play/icons/lathe-wait-symbolic.svg',
  'play/lathe-play-pane.ui',
  'play/style.css',
]

panels += 'play'
action_sets += 'play'

play_companions = ['maze', 'pipes']
studio_registries += [['LathePlayCompanion', 'lathe_play_companion', 'play_companions']]
