preset_resources = gnome.compile_resources(
  'plumb-preset-resources',
  'presets.gresource.xml',
  c_name: 'plumb_presets',
)
preset_includes = include_directories('.')

if get_option('app')
  subdir('desktop')
endif
