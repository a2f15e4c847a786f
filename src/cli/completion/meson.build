custom_target(
  'bash-completion',
  output: 'lathe',
  command: [describe, 'completion'],
  capture: true,
  install: true,
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
