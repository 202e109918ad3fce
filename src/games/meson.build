games_deps = [
  core_dep,
]

games_lib = static_library(
  'plumb-games',
  files(
    'plumb-games.c',
    'flappy/flappy-corridor.c',
    'flappy/flappy-course.c',
    'flappy/flappy-exact.c',
    'flappy/flappy-generator.c',
    'flappy/flappy-look.c',
    'flappy/flappy-mpc-look.c',
    'flappy/flappy-mpc.c',
    'flappy/flappy-problems.c',
    'flappy/flappy-route.c',
    'flappy/flappy-rules.c',
    'flappy/flappy.c',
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
    'tower/tower-trail.c',
    'tower/tower.c',
  ),
  dependencies: games_deps,
)

games_dep = declare_dependency(
  link_with: games_lib,
  include_directories: '.',
  dependencies: games_deps,
)
