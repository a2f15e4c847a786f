studio_sources = files(
  'lathe-actions.c',
  'lathe-dialogs.c',
  'lathe-settings.c',
  'lathe-widgets.c',
  'lathe-workspace.c',
)
studio_deps = [formats_dep, toolkit_deps]

# Templates, style sheets and icons, as paths below this folder; see lathe-panel.h.
studio_resources = []

panels = []
action_sets = []

# Each entry is a type, a symbol prefix and the name of the list of members. A folder may add a
# registry of its own, which later folders join.
studio_registries = [
  ['LathePanel', 'lathe_panel', 'panels'],
  ['LatheActionSet', 'lathe_action_set', 'action_sets'],
]

subdir('shell')
subdir('files')
subdir('levels')
subdir('board')
subdir('editor')
subdir('properties')
subdir('art')
subdir('play')
subdir('world')
subdir('generate')
subdir('import')
subdir('insight')
subdir('balance')
subdir('guide')
subdir('oil')
subdir('expedition')
subdir('tables')
subdir('juggle')

foreach registry : studio_registries
  studio_sources += configure_file(
    output: registry[1].replace('_', '-') + '-registry.c',
    command: [make_registry, registry[0], registry[1], get_variable(registry[2])],
    capture: true,
  )
endforeach

resource_lines = []
foreach path : studio_resources
  name = path.split('/')[-1]
  alias = path.contains('/icons/') ? 'icons/scalable/actions' / name : path
  resource_lines += '<file alias="@0@">@1@</file>'.format(alias, path)
endforeach

sample_number = 0
foreach name : samples
  resource_lines += '<file alias="samples/@0@">samples/@1@</file>'.format(sample_number, name)
  sample_number += 1
endforeach

resources = gnome.compile_resources(
  'lathe-resources',
  configure_file(
    input: 'lathe.gresource.xml.in',
    output: 'lathe.gresource.xml',
    configuration: {'FILES': '\n    '.join(resource_lines), 'APP_ID': app_id},
  ),
  source_dir: ['.', '../../data'],
  c_name: 'lathe',
  extra_args: '--manual-register',
)

studio_dep = declare_dependency(
  link_with: static_library(
    'lathe-studio',
    studio_sources,
    resources,
    include_directories: includes,
    dependencies: studio_deps,
  ),
  include_directories: includes,
  dependencies: studio_deps,
)

programs += executable('puzzle-lathe', 'main.c', dependencies: studio_dep, install: true)
