test(
  'library',
  executable('test-library', 'test-library.c', dependencies: [support_dep, library_dep]),
  suite: 'library',
  env: test_env,
  protocol: 'tap',
  timeout: 180,
)

sanitizers = get_option('b_sanitize')
test(
  'library-install',
  find_program('outside'),
  args: [meson.project_build_root(), sanitizers == 'none' ? [] : '-fsanitize=' + sanitizers],
  suite: 'library',
  env: test_env,
  depends: [cli, library_shared, library_static],
  protocol: 'tap',
  timeout: 180,
)
