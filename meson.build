project(
  'puzzle-lathe',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.puzzlelathe.PuzzleLathe'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  # Callbacks rarely use every argument, and tables leave out the members that are zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wstrict-prototypes',
  '-Wshadow',
  '-Wvla',
  language: 'c',
)

# The oldest versions that we support: a newer call does not compile.
gio_dep = declare_dependency(
  dependencies: [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m')],
  compile_args: [
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
    '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  ],
)
toolkit_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

configure_file(
  output: 'config.h',
  configuration: {
    'LATHE_APP_ID': '"@0@"'.format(app_id),
    'LATHE_VERSION': '"@0@"'.format(meson.project_version()),
    'LATHE_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  },
)

includes = include_directories('.', 'src')
make_registry = find_program('build-aux/make-registry')

# What `ninja programs` builds: all that running from the build folder needs.
programs = []

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
subdir('benchmarks')

alias_target('programs', programs)
