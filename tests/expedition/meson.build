unit_tests += files('test-expedition.c', 'test-expedition-content.c')
library_tests += files('test-expedition-library.c')
script_tests += files('test_expedition_exports.py', 'test_generated_maps.py')
window_tests += files('play-expedition.py')
