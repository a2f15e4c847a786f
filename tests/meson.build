# Each folder adds its files to these lists; a test is named after its file.
support_sources = [] # helpers for any C test
unit_tests = [] # C programs over everything below the studio
library_tests = [] # the same, linked with liblathe too
widget_tests = [] # C programs over the studio's widgets, run on a virtual desktop
script_tests = [] # Python scripts that need no desktop
window_tests = [] # Python scripts that drive the real window

subdir('support')

subdir('core')
subdir('document')
subdir('rules')
subdir('path')
subdir('formats')
subdir('cli')
subdir('solve')
subdir('generate')
subdir('insight')
subdir('render')
subdir('art')
subdir('exchange')
subdir('library')
subdir('player')
subdir('oil')
subdir('expedition')
subdir('juggle')
subdir('editor')
subdir('play')
subdir('shell')
subdir('languages')
subdir('window')
subdir('hardening')

fs = import('fs')
python = find_program('/usr/bin/python3', 'python3')
on_desktop = meson.current_source_dir() / 'window' / 'on-desktop'

test_env = environment({
  'LATHE_SOURCE': meson.project_source_root(),
  'LATHE_BUILD': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONPATH': [meson.current_source_dir() / 'window', meson.current_source_dir() / 'support'],
  'PYTHONDONTWRITEBYTECODE': '1',
})

support_dep = declare_dependency(
  link_with: static_library(
    'lathe-test-support',
    support_sources,
    include_directories: include_directories('.'),
    dependencies: formats_dep,
    build_by_default: false,
  ),
  include_directories: include_directories('.'),
  dependencies: formats_dep,
)

foreach source : unit_tests + library_tests
  name = fs.stem(source)
  test(
    name,
    executable(
      name,
      source,
      dependencies: source in library_tests ? [support_dep, liblathe_dep] : support_dep,
      build_by_default: false,
    ),
    depends: programs,
    env: test_env,
    suite: 'unit',
    timeout: 180,
  )
endforeach

foreach source : widget_tests
  name = fs.stem(source)
  program = executable(
    name,
    source,
    dependencies: [support_dep, studio_dep],
    build_by_default: false,
  )
  test(
    name,
    find_program(on_desktop),
    args: program,
    depends: programs,
    env: test_env,
    suite: 'widget',
    timeout: 180,
  )
endforeach

foreach script : script_tests
  test(
    fs.stem(script),
    python,
    args: script,
    depends: programs,
    env: test_env,
    suite: 'script',
    timeout: 300,
  )
endforeach

foreach script : window_tests
  test(
    fs.stem(script),
    find_program(on_desktop),
    args: [python.full_path(), script],
    depends: programs,
    env: test_env,
    suite: 'window',
    timeout: 300,
  )
endforeach

# Built by tests/hardening/fuzz.
executable(
  'fuzz-reader',
  fuzz_target,
  dependencies: [support_dep, liblathe_dep],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
