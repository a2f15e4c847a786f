play_companions = []
studio_registries += [['LathePlayCompanion', 'lathe_play_companion', 'play_companions']]
