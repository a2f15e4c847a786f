unit_tests += files('test-expedition.c')
script_tests += files('test_generated_maps.py')
