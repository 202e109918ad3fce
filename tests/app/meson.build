if not (find_program('xvfb-run', required: false).found() and find_program('xdotool', required: false).found())
  warning('The window\'s tests and the benchmarks are left out: they need xvfb-run and xdotool.')
  subdir_done()
endif

headless = find_program('headless')

driver_deps = [app_dep, support_dep, dependency('gtk4-x11'), dependency('x11')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', dependencies: driver_deps),
  include_directories: '.',
  dependencies: driver_deps,
)

# GTK's file chooser leaks, in stacks that no suppression can tell from ours.
chooser_env = test_env
chooser_env.append('LSAN_OPTIONS', 'detect_leaks=0', separator: ':')

foreach name : ['design', 'edit', 'endless-window', 'export', 'files', 'folder', 'games', 'inspector', 'living', 'map-dialog', 'physics-window', 'replay', 'room', 'safety', 'start', 'studio-window', 'tight']
  test(
    'window-' + name,
    headless,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: driver_dep),
    env: name in ['endless-window', 'export', 'files', 'folder', 'studio-window'] ? chooser_env : test_env,
    protocol: 'tap',
    depends: app,
    suite: 'app',
    # Two servers that start together can pick the same display.
    is_parallel: false,
    timeout: 600,
  )
endforeach

test(
  'window-own-game',
  headless,
  args: executable('test-own-game', 'test-own-game.c', engine_trial, dependencies: driver_dep),
  env: chooser_env,
  protocol: 'tap',
  suite: 'app',
  is_parallel: false,
  timeout: 600,
)

test(
  'render',
  executable('test-render', 'test-render.c', dependencies: render_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)

test(
  'clip',
  executable('test-clip', 'test-clip.c', dependencies: [render_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)

foreach name : ['lab', 'lab-files']
  test(
    'window-' + name,
    headless,
    args: executable('test-' + name, 'test-@0@.c'.format(name), 'lab-driver.c', dependencies: driver_dep),
    env: name == 'lab-files' ? chooser_env : test_env,
    protocol: 'tap',
    suite: 'app',
    is_parallel: false,
    timeout: 600,
  )
endforeach

test(
  'window-mapping',
  headless,
  args: executable('test-mapping-window', 'test-mapping-window.c', dependencies: driver_dep),
  env: chooser_env,
  protocol: 'tap',
  suite: 'app',
  is_parallel: false,
  timeout: 600,
)

# A suppression can name a library only in a whole stack.
skins_env = test_env
skins_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

test(
  'skins',
  executable('test-skins', 'test-skins.c', dependencies: [render_dep, support_dep]),
  env: skins_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)

test(
  'plot',
  executable('test-plot', 'test-plot.c', dependencies: render_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
)

test(
  'poster',
  executable('test-poster', 'test-poster.c', dependencies: [render_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
