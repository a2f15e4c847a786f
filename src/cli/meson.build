cli_sources = []
commands = []

subdir('analyze')
subdir('path')
subdir('generate')
subdir('simulate')

cli_sources += configure_file(
  output: 'lathe-command-registry.c',
  command: [make_registry, 'LatheCommand', 'lathe_command', commands],
  capture: true,
)
