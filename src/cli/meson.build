cli_sources = files(
  'lathe-call.c',
  'lathe-check.c',
  'lathe-convert.c',
  'lathe-options.c',
  'lathe-output.c',
  'lathe-play.c',
  'lathe-report.c',
)
commands = ['check', 'play', 'convert']
judges = []

subdir('analyze')
subdir('path')
subdir('generate')
subdir('simulate')

cli_sources += configure_file(
  output: 'lathe-command-registry.c',
  command: [make_registry, 'LatheCommand', 'lathe_command', commands],
  capture: true,
)
cli_sources += configure_file(
  output: 'lathe-judge-registry.c',
  command: [make_registry, 'LatheJudge', 'lathe_judge', judges],
  capture: true,
)

cli_dep = declare_dependency(
  link_with: static_library('lathe-cli', cli_sources, dependencies: formats_dep),
  dependencies: formats_dep,
)

lathe_program = executable('lathe', 'lathe-main.c', dependencies: cli_dep, install: true)
programs += lathe_program

describe = executable('lathe-describe', 'lathe-describe.c', dependencies: cli_dep)

install_man('puzzle-lathe.1')
custom_target(
  output: 'lathe.1',
  command: [describe, 'manual'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

# Bash looks for a file named after the program, which here would collide with the program.
subdir('completion')
