ui_resources = gnome.compile_resources(
  'plumb-ui-resources',
  'ui.gresource.xml',
  c_name: 'plumb_ui',
  extra_args: '--manual-register',
)
ui_includes = include_directories('.')
