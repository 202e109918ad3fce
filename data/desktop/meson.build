app_id = 'app.plumbline.Plumbline'
po_dir = meson.project_source_root() / 'po'

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('..' / 'icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('..' / 'icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
install_man('plumbline.1')
