play_logic_sources += files('lathe-juggle-tracing.c')

studio_sources += files(
  'lathe-best-scores.c',
  'lathe-juggle-effects.c',
  'lathe-juggle-paths.c',
  'lathe-juggle-play.c',
  'lathe-juggle-scoreboard.c',
  'lathe-juggle-tracing.c',
)
play_companions += 'juggle'
editor_companions += 'juggle'
studio_resources += 'juggle/style.css'
