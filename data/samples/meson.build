# In the order of the welcome page. Every one must be solvable: see tests/play/test-samples.c.
samples += ['first-steps.lathe', 'on-the-beat.lathe', 'the-hollow-keep.lathe', 'pipes.lathe']
samples += 'orchard.lathe'
samples += 'black-gold.lathe'
samples += 'the-long-road-north.lathe'
