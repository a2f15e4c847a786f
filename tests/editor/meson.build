support_sources += files('lathe-test-editing.c')
unit_tests += files('test-editing.c')
widget_tests += files('test-editor.c')
window_tests += files('edit-level.py')
