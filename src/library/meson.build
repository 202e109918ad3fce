api_lib = static_library(
  'plumb-api',
  files(
    'plumbline-draw.c',
    'plumbline-input.c',
    'plumbline-level.c',
    'plumbline-proof.c',
    'plumbline-run.c',
  ),
  c_args: '-DPLUMB_VERSION="@0@"'.format(meson.project_version()),
  dependencies: text_dep,
)
library_parts = [text_lib, games_lib, core_lib]

if host_machine.cpu_family() == 'wasm32'
  subdir_done()
endif

# One object in which only the public names are global, so that the static library too cannot
# clash with a game's own `tower_step`.
library_linked = custom_target(
  input: [api_lib, library_parts],
  output: 'plumbline-linked.o',
  command: [
    cc.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@',
    '-Wl,--whole-archive', '@INPUT0@', '-Wl,--no-whole-archive', '@INPUT@',
  ],
)
library_object = custom_target(
  input: library_linked,
  output: 'plumbline.o',
  command: [find_program('objcopy'), '--wildcard', '--keep-global-symbol=plumbline_*', '@INPUT@', '@OUTPUT@'],
)

library_m = cc.find_library('m', required: false)
library_shared = shared_library(
  'plumbline',
  library_object,
  version: '1.0.0',
  dependencies: library_m,
  link_language: 'c',
  install: true,
  install_tag: 'library',
)
library_static = static_library('plumbline', library_object, link_language: 'c', install: true)
library_includes = include_directories('.')
library_dep = declare_dependency(link_with: library_shared, include_directories: library_includes)

install_headers('plumbline.h')
install_data('example.c', install_dir: get_option('datadir') / 'doc/plumbline', install_tag: 'devel')
import('pkgconfig').generate(
  library_shared,
  name: 'libplumbline',
  filebase: 'plumbline',
  libraries_private: '-lm',
  description: 'The rules that Plumbline proves its levels by',
)

executable('example', 'example.c', dependencies: library_dep)
