support_sources += play_logic_sources
unit_tests += files('test-play-planning.c', 'test-play-session.c', 'test-samples.c')
widget_tests += files('test-play-pane.c')
window_tests += files('play-levels.py')
