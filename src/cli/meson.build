cli = executable(
  'plumbline-cli',
  files(
    'cli-campaign.c',
    'cli-export.c',
    'cli-import.c',
    'cli-new.c',
    'cli-play.c',
    'cli-progress.c',
    'cli-repair.c',
    'cli-solve.c',
    'cli-trace.c',
    'cli-verify.c',
    'cli.c',
    'main.c',
  ),
  dependencies: render_dep,
  install: true,
)
