fuzz_lib = static_library(
  'fuzz-targets',
  files(
    'fuzz-files.c',
    'fuzz-library.c',
    'fuzz-mapped.c',
    'fuzz-own-game.c',
    'fuzz-tables.c',
    'fuzz-targets.c',
    'fuzz-tiled.c',
  ),
  link_with: api_lib,
  include_directories: library_includes,
  dependencies: analysis_dep,
)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', link_with: fuzz_lib, dependencies: analysis_dep),
  suite: 'formats',
  env: test_env,
  protocol: 'tap',
)

# `./dev fuzz` links it with clang. Other builds only compile it, for the linters.
fuzzer_lib = static_library('fuzzer', 'fuzzer.c', dependencies: analysis_dep)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    link_whole: fuzzer_lib,
    link_with: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: analysis_dep,
    build_by_default: false,
  )
endif
