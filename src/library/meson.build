archive_dep = dependency('libarchive')

# The studio opens packs through this too.
zip_dep = declare_dependency(
  link_with: static_library(
    'lathe-zip',
    'lathe-zip.c',
    dependencies: [core_dep, archive_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: [core_dep, archive_dep],
)

play_sources = files('lathe-play.c')

liblathe = shared_library(
  'lathe',
  'lathe-pack.c',
  play_sources,
  dependencies: [rules_dep, zip_dep],
  gnu_symbol_visibility: 'hidden',
  version: '1.0.0',
  install: true,
)
liblathe_dep = declare_dependency(link_with: liblathe, include_directories: '.')

install_headers('lathe.h')
install_data(
  'example/lathe-terminal.c',
  install_dir: get_option('datadir') / 'doc' / meson.project_name() / 'examples',
  install_tag: 'devel',
)

# Naming the library by flag keeps libarchive's own development files out of a game's build.
import('pkgconfig').generate(
  name: 'lathe',
  description: 'Plays the level packs that Puzzle Lathe exports',
  libraries: ['-L${libdir}', '-llathe'],
)

programs += [liblathe, executable('lathe-terminal', 'example/lathe-terminal.c', dependencies: liblathe_dep)]
