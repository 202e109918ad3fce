executable(
  'soak',
  'soak.c', 'soak-acts.c', 'soak-files.c',
  link_args: '-Wl,--wrap=plumb_choose_file',
  dependencies: driver_dep,
)
