games_deps = [
  core_dep,
]

games_lib = static_library(
  'plumb-games',
  files(
    'plumb-games.c',
    'tower/tower-break.c',
    'tower/tower-dead-ends.c',
    'tower/tower-exact.c',
    'tower/tower-fall.c',
    'tower/tower-front.c',
    'tower/tower-generator.c',
    'tower/tower-lattice.c',
    'tower/tower-look.c',
    'tower/tower-nominal.c',
    'tower/tower-problems.c',
    'tower/tower-route.c',
    'tower/tower-rules.c',
    'tower/tower-stab.c',
    'tower/tower-steering.c',
    'tower/tower-trail.c',
    'tower/tower.c',
    'floors/floors-arrivals.c',
    'floors/floors-break.c',
    'floors/floors-exact.c',
    'floors/floors-generator.c',
    'floors/floors-inspect.c',
    'floors/floors-look.c',
    'floors/floors-raycast.c',
    'floors/floors-route.c',
    'floors/floors-rules.c',
    'floors/floors-sweep.c',
    'floors/floors.c',
  ),
  dependencies: games_deps,
)

games_dep = declare_dependency(
  link_with: games_lib,
  include_directories: '.',
  dependencies: games_deps,
)
