text_lib = static_library(
  'plumb-text',
  files(
    'plumb-check-objects.c',
    'plumb-check-values.c',
    'plumb-edits-writer.c',
    'plumb-json-writer.c',
    'plumb-level-writer.c',
    'plumb-numbers.c',
    'plumb-problem-words.c',
    'plumb-replay-writer.c',
    'plumb-spelling.c',
    'plumb-string.c',
    'plumb-studio-writer.c',
  ),
  dependencies: games_dep,
)

text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: '.',
  dependencies: games_dep,
)
