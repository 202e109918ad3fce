atspi_dep = dependency('atspi-2', required: false)

if not (find_program('xvfb-run', required: false).found() and find_program('xdotool', required: false).found() and atspi_dep.found())
  warning('The window\'s tests and the benchmarks are left out: they need xvfb-run, xdotool and libatspi.')
  subdir_done()
endif

headless = find_program('headless')
list_nameless = executable('list-nameless', 'list-nameless.c', dependencies: [atspi_dep, dependency('gobject-2.0')])

driver_deps = [app_dep, support_dep, dependency('gtk4-x11'), dependency('x11')]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'census.c', 'driver.c', 'driver-review.c', dependencies: driver_deps),
  include_directories: '.',
  dependencies: driver_deps,
)

# GTK's file chooser and its side of AT-SPI leak, in stacks that no suppression can tell from ours.
leaky_env = test_env
leaky_env.append('LSAN_OPTIONS', 'detect_leaks=0', separator: ':')

# A test NAME is built from test-NAME.c and its `sources`. Say if it opens a file `chooser`, or
# wants a `screen_reader` to check the names on the screens that it reviews.
window_tests = {
  'day-designer': {'sources': ['lab-driver.c'], 'screen_reader': true},
  'design': {},
  'design-keys': {'sources': ['lab-driver.c'], 'screen_reader': true},
  'endless-window': {'chooser': true},
  'games': {},
  'lab': {'sources': ['lab-driver.c']},
  'lab-files': {'sources': ['lab-driver.c'], 'chooser': true},
  'living': {},
  'tight': {},

  'day-tester': {'screen_reader': true},
  'folder': {'screen_reader': true},
  'inspector': {'screen_reader': true},
  'replay': {'screen_reader': true},

  'day-studio': {'chooser': true, 'screen_reader': true},
  'mapping-window': {'chooser': true, 'screen_reader': true},
  'own-game': {'sources': engine_trial, 'chooser': true, 'screen_reader': true},
  'physics-window': {},
  'studio-window': {'chooser': true, 'screen_reader': true},

  'canvas-keys': {'sources': ['edit-driver.c'], 'screen_reader': true},
  'day-modder': {'sources': ['edit-driver.c'], 'chooser': true, 'screen_reader': true},
  'edit': {'sources': ['edit-driver.c']},
  'export': {'chooser': true, 'screen_reader': true},
  'map-dialog': {'screen_reader': true},
  'room': {'sources': ['edit-driver.c']},

  'closing': {},
  'files': {'chooser': true},
  'safety': {},
  'start': {'screen_reader': true},
}

foreach name, needs : window_tests
  screen_reader = needs.get('screen_reader', false)
  test(
    'window-' + name,
    headless,
    args: [
      screen_reader ? '--screen-reader' : [],
      executable('test-' + name, 'test-@0@.c'.format(name), needs.get('sources', []), dependencies: driver_dep),
    ],
    env: screen_reader or needs.get('chooser', false) ? leaky_env : test_env,
    protocol: 'tap',
    depends: [app, list_nameless],
    suite: name.startswith('day-') ? 'day' : 'app',
    # They wait on real pointers and keys, which a busy machine delays.
    is_parallel: false,
    timeout: 600,
  )
endforeach

# A suppression can name a library only in a whole stack.
whole_stack_env = test_env
whole_stack_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

foreach name : ['clip', 'plot', 'poster', 'render', 'skins']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [render_dep, support_dep]),
    env: name == 'skins' ? whole_stack_env : test_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )
endforeach
