executable('bench-cli', 'bench-cli.c', 'bench-process.c', dependencies: support_dep)
executable('bench-window', 'bench-window.c', dependencies: driver_dep)
executable('bench-kid', 'bench-kid.c', dependencies: support_dep)
executable('bench-compare', 'bench-compare.c', 'bench-process.c', dependencies: support_dep)
