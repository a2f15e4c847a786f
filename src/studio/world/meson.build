play_logic_sources += files('lathe-room-layout.c')

studio_sources += files('lathe-room-layout.c', 'lathe-world-map.c', 'lathe-world-panel.c')
studio_resources += 'world/icons/lathe-world-symbolic.svg'
panels += 'world'
