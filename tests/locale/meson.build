if not has_gettext
  subdir_done()
endif

foreach name, script : {'translations': '../../po/check', 'translation-check': 'test-check'}
  test(name, find_program(script), suite: 'locale', timeout: 180)
endforeach

localedef = find_program('localedef', required: false)
if not (localedef.found() and import('fs').exists('/usr/share/i18n/locales/zh_CN'))
  warning('The tests in other locales are left out: they need localedef and the locales\' sources.')
  subdir_done()
endif

# Made here, because installing a locale needs root.
locale_needs = [cli, translations]
foreach name : ['de_DE', 'zh_CN']
  locale_needs += custom_target(
    output: name + '.UTF-8',
    command: [localedef, '--inputfile', name, '--charmap', 'UTF-8', '@OUTPUT@'],
  )
endforeach

locale_env = test_env
locale_env.set('LOCPATH', meson.current_build_dir())
locale_env.set('PLUMBLINE_LOCALE_DIR', locale_dir)
locale_env.set('LANGUAGE', '')

same_files = find_program('same-files')
foreach name, command : {'cli-chinese': [find_program('test-cli')], 'cli-locales': [same_files, files('cli-job')]}
  test(name, command[0], args: command.get(1, []), env: locale_env, depends: locale_needs, suite: 'locale', timeout: 300)
endforeach

if not is_variable('driver_dep')
  subdir_done()
endif

test(
  'app-chinese',
  find_program('sh'),
  args: ['-c', 'LC_ALL=zh_CN.UTF-8 "$0" --help | grep 显示版本', app],
  env: locale_env,
  depends: locale_needs,
  suite: 'locale',
)

# As for the other tests that open a file chooser.
locale_window_env = locale_env
locale_window_env.append('LSAN_OPTIONS', 'detect_leaks=0', separator: ':')

window_job = executable('window-job', 'window-job.c', dependencies: driver_dep)
tour = executable('test-tour', 'test-tour.c', dependencies: driver_dep)
foreach name, command : {'window-chinese': [headless, [tour]], 'window-locales': [same_files, [headless.full_path(), window_job]]}
  test(
    name,
    command[0],
    args: command[1],
    env: locale_window_env,
    depends: locale_needs,
    suite: ['locale', 'app'],
    is_parallel: false,
    timeout: 600,
  )
endforeach
