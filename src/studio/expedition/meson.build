play_logic_sources += files('lathe-expedition-words.c')

studio_sources += files(
  'lathe-battle-stage.c',
  'lathe-expedition-choices.c',
  'lathe-expedition-deck.c',
  'lathe-expedition-gear.c',
  'lathe-expedition-input.c',
  'lathe-expedition-play.c',
  'lathe-expedition-words.c',
)
studio_resources += 'expedition/style.css'
play_companions += 'expedition'
