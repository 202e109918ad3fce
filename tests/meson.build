test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'PLUMBLINE_CLI': cli.full_path(),
})

support_dep = declare_dependency(dependencies: [formats_dep, analysis_dep])

if get_option('app')
  subdir('app')
  subdir('bench')
endif
