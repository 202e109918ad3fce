# Each layer sees the headers of its dependencies only, so a wrong include fails to compile.
subdir('core')
subdir('games')
subdir('text')
subdir('library')
if host_machine.cpu_family() == 'wasm32'
  subdir('web')
endif
if not get_option('tools')
  subdir_done()
endif
subdir('formats')
subdir('analysis')
subdir('render')
subdir('cli')
subdir('document')
if get_option('app')
  subdir('app')
endif
