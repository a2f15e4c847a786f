support_sources += play_logic_sources
unit_tests += files('test-play-session.c', 'test-play-planning.c')
