# Projects that the studio embeds and offers on its welcome page.
samples = []
subdir('samples')

# Where this tree's files will be served. Set it when the project has a host.
url_base = 'https://puzzle-lathe.example'

data_dir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

programs += i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)

programs += i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'URL_BASE': url_base},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

install_data(
  app_id + '.mime.xml',
  rename: app_id + '.xml',
  install_dir: data_dir / 'mime/packages',
)
install_data('icons' / app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: data_dir / 'icons/hicolor/symbolic/apps',
)
install_data(app_id + '.gschema.xml', install_dir: data_dir / 'glib-2.0/schemas')

# For running from the build folder.
programs += gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
