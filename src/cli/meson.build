cli = executable(
  'plumbline-cli',
  files(
    'cli-aim.c',
    'cli-calibrate.c',
    'cli-campaign.c',
    'cli-clip.c',
    'cli-curve-report.c',
    'cli-curve.c',
    'cli-diff.c',
    'cli-export.c',
    'cli-fit.c',
    'cli-folder.c',
    'cli-import.c',
    'cli-lab.c',
    'cli-new.c',
    'cli-play.c',
    'cli-profile.c',
    'cli-progress.c',
    'cli-repair.c',
    'cli-schema.c',
    'cli-skins.c',
    'cli-solve.c',
    'cli-sweep.c',
    'cli-table.c',
    'cli-tool.c',
    'cli-trace.c',
    'cli-tune.c',
    'cli-verify.c',
    'cli-why.c',
    'cli.c',
    'main.c',
  ),
  dependencies: render_dep,
  install: true,
)

schemas = []
foreach name : ['level', 'replay', 'profile', 'mapping']
  schemas += custom_target(
    output: name + '.schema.json',
    command: [cli, 'schema', name, '-o', '@OUTPUT@'],
    install: true,
    install_dir: get_option('datadir') / 'plumbline' / 'schemas',
  )
endforeach

custom_target(
  output: 'plumbline-cli.1',
  command: [find_program('write-manual'), cli],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

install_data(
  'plumbline-cli.bash',
  rename: 'plumbline-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
