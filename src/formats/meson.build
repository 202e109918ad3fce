formats_deps = [
  text_dep,
  declare_dependency(compile_args: glib_args),
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  cc.find_library('csv', has_headers: 'csv.h'),
  cc.find_library('m', required: false),
]

formats_lib = static_library(
  'plumb-formats',
  files(
    'plumb-band-rule-text.c',
    'plumb-cocos-read.c',
    'plumb-cocos-write.c',
    'plumb-csv.c',
    'plumb-export.c',
    'plumb-file.c',
    'plumb-formats.c',
    'plumb-glib.c',
    'plumb-jmap-read.c',
    'plumb-jmap.c',
    'plumb-json-glib.c',
    'plumb-json-write.c',
    'plumb-members.c',
    'plumb-override.c',
    'plumb-own-presets.c',
    'plumb-profile-json.c',
    'plumb-profile.c',
    'plumb-replay-json.c',
    'plumb-solution-json.c',
    'plumb-take-json.c',
    'plumb-trace-read.c',
    'plumb-trace-write.c',
    'plumb-trace.c',
    'plumb-units-rate.c',
    'plumb-units.c',
    'plumb-values.c',
  ),
  preset_resources,
  include_directories: preset_includes,
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
