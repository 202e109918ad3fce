test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  # Without this, the leak checker cannot see GLib's own small allocations.
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LC_ALL': 'C.UTF-8',
  # Away from the user's own presets.
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-data',
  'PLUMBLINE_CLI': cli.full_path(),
})

# The tests read what Plumbline writes with another's parser.
support_deps = [analysis_dep, dependency('json-glib-1.0', version: '>= 1.6')]
support_dep = declare_dependency(
  link_with: static_library('test-support', 'support/foreign.c', 'support/pinned.c', 'support/support.c', dependencies: support_deps),
  include_directories: 'support',
  dependencies: support_deps,
)

engine_trial = files('engine/engine.c', 'engine/engine-level.c', 'engine/engine-log.c', 'engine/engine-trial.c')

# Each suite is a folder. A test NAME is built from test-NAME.c and the sources listed with it.
suites = {
  'core': {
    'level': [],
    'numbers': [],
    'replay': [],
    'search': [],
  },
  'games': {
    'runner-exact-random': ['games/runner-levels.c'],
    'runner-exact': ['games/runner-levels.c'],
    'runner-generator': ['games/runner-levels.c'],
    'runner-rules': ['games/runner-levels.c'],
    'flappy-exact': ['games/flappy-support.c'],
    'flappy-generator': ['games/flappy-support.c'],
    'flappy-mpc': ['games/flappy-support.c'],
    'flappy-rules': ['games/flappy-support.c'],
    'endless': [],
    'tables': [],
    'kid-valign': [],
    'kid-rules': ['games/kid-levels.c'],
    'kid-solver': ['games/kid-levels.c'],
    'tower-default': [],
    'tower-exact-random': ['games/tower-search.c'],
    'tower-exact': [],
    'tower-generator': [],
    'tower-nominal': [],
    'tower-rules': [],
    'general': [],
    'general-random': [],
    'floors-exact': [],
    'floors-generator': [],
    'floors-random': [],
    'floors-rules': [],
    'living-exact': [],
    'living-levels': ['support/players.c'],
    'living-rules': [],
    'physics-players': ['support/players.c'],
    'physics-rules': [],
    'players': ['support/players.c'],
  },
  'formats': {
    'bad-input': [],
    'band-rule': [],
    'cocos': ['games/runner-levels.c'],
    'cocos-assets': ['games/runner-levels.c'],
    'csv': [],
    'file': [],
    'jmap': [],
    'json': [],
    'mapping': [],
    'pinned': [],
    'units': [],
    'text': [],
    'tiled-files': ['formats/tiled-support.c'],
    'tiled-read': ['formats/tiled-support.c'],
    'tiled-trip': ['formats/tiled-support.c'],
    'schema': [],
  },
  'analysis': {
    'batch': [],
    'campaign': [],
    'curve': ['support/players.c'],
    'diff': [],
    'inspect': ['games/tower-search.c'],
    'profile': [],
    'proof': [],
    'proof-update': [],
    'repair': [],
    'sweep': [],
    'threads': [],
    'tune': ['support/players.c'],
  },
  'engine': {
    'calibrate': engine_trial,
    'engine': ['engine/engine.c', 'engine/engine-level.c'],
    'margin': ['engine/engine.c', 'engine/engine-level.c', 'engine/engine-log.c', 'engine/engine-margin.c', 'engine/engine-trial.c'],
  },
  'cli': {
    'cli': [],
    'folders': [],
  },
}

foreach suite, programs : suites
  foreach name, sources : programs
    test(
      name,
      executable('test-' + name, suite / 'test-@0@.c'.format(name), sources, dependencies: support_dep),
      suite: suite,
      env: test_env,
      depends: cli,
      protocol: 'tap',
      timeout: 180,
    )
  endforeach
endforeach

test('game-names', find_program('games/names'), args: meson.project_source_root(), suite: 'games', protocol: 'tap')

# For portable/run, which builds the second of these with other compilers.
executable('dump-replays', 'portable/dump-replays.c', dependencies: formats_dep)
executable('check-replays', 'portable/check-replays.c', dependencies: games_dep)

test('manual', find_program('manual/run'), suite: 'manual', env: test_env, depends: cli, protocol: 'tap', timeout: 600)
test('manual-links', find_program('manual/links'), suite: 'manual', env: test_env)

subdir('library')
subdir('document')
subdir('fuzz')
if get_option('app')
  subdir('app')
endif
if is_variable('driver_dep')
  subdir('bench')
  subdir('soak')
endif
subdir('locale')
