core_lib = static_library(
  'plumb-core',
  files(
    'plumb-band-rule.c',
    'plumb-base.c',
    'plumb-edit-list.c',
    'plumb-edit-pins.c',
    'plumb-edit.c',
    'plumb-fixed.c',
    'plumb-job.c',
    'plumb-level.c',
    'plumb-object.c',
    'plumb-pilot.c',
    'plumb-random.c',
    'plumb-reader.c',
    'plumb-recipe.c',
    'plumb-remedy.c',
    'plumb-replay.c',
    'plumb-run.c',
    'plumb-search-store.c',
    'plumb-search.c',
    'plumb-solve.c',
    'plumb-state.c',
    'plumb-table.c',
    'plumb-take.c',
    'plumb-walk.c',
  ),
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
)
