scale_dep = declare_dependency(
  link_with: static_library('scale', 'bench-scale.c', dependencies: support_dep),
  dependencies: support_dep,
)

executable('bench-cli', 'bench-cli.c', 'bench-process.c', dependencies: support_dep)
executable('bench-window', 'bench-window.c', 'bench-gesture.c', dependencies: driver_dep)
executable('bench-endless', 'bench-endless.c', 'bench-process.c', dependencies: support_dep)
executable('bench-lab', 'bench-lab.c', dependencies: driver_dep)
executable('bench-calibrate', 'bench-calibrate.c', engine_trial, dependencies: support_dep)
executable('bench-kid', 'bench-kid.c', dependencies: support_dep)
executable('bench-compare', 'bench-compare.c', 'bench-hours.c', 'bench-process.c', dependencies: support_dep)
executable('bench-inspector', 'bench-inspector.c', 'bench-gesture.c', 'bench-hours.c', dependencies: driver_dep)
executable('bench-valign', 'bench-valign.c', 'bench-process.c', dependencies: support_dep)
executable('bench-physics', 'bench-physics.c', dependencies: support_dep)
executable('bench-players', 'bench-players.c', '../support/players.c', dependencies: support_dep)
executable('bench-living', 'bench-living.c', dependencies: support_dep)
executable('bench-library', 'bench-library.c', dependencies: [support_dep, library_dep])
executable('bench-tiled', 'bench-tiled.c', 'bench-process.c', dependencies: support_dep)
executable('bench-mapping', 'bench-mapping.c', 'bench-process.c', dependencies: support_dep)
executable('bench-skins', 'bench-skins.c', dependencies: [render_dep, support_dep])
executable('bench-proof', 'bench-proof.c', '../engine/engine.c', '../engine/engine-level.c', '../engine/engine-log.c', '../engine/engine-margin.c', '../engine/engine-trial.c', dependencies: support_dep)
executable('bench-scale-commands', 'bench-scale-commands.c', 'bench-process.c', dependencies: support_dep)
executable('bench-scale-window', 'bench-scale-window.c', dependencies: [driver_dep, scale_dep])
