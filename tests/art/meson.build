support_sources += files('lathe-test-art.c')
unit_tests += files('test-art-images.c', 'test-art-model.c')
window_tests += files('test-art-window.py')
