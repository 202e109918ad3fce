preset_resources = gnome.compile_resources(
  'plumb-preset-resources',
  'presets.gresource.xml',
  c_name: 'plumb_presets',
)
preset_includes = include_directories('.')

install_subdir('examples', install_dir: get_option('datadir') / 'plumbline')

if get_option('app')
  example_resources = gnome.compile_resources(
    'plumb-example-resources',
    'examples.gresource.xml',
    c_name: 'plumb_examples',
  )
  subdir('desktop')
endif
