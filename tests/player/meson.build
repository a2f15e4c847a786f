script_tests += files('web-player.py')
