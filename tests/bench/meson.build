executable('bench-cli', 'bench-cli.c', dependencies: support_dep)
executable('bench-window', 'bench-window.c', dependencies: driver_dep)
executable('bench-kid', 'bench-kid.c', dependencies: support_dep)
