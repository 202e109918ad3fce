executable('bench-cli', 'bench-cli.c', dependencies: support_dep)
executable('bench-window', 'bench-window.c', dependencies: driver_dep)
