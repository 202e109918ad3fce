text_lib = static_library(
  'plumb-text',
  files(
    'plumb-check-objects.c',
    'plumb-check-values.c',
    'plumb-edits-reader.c',
    'plumb-edits-writer.c',
    'plumb-json-reader.c',
    'plumb-json-scanner.c',
    'plumb-json-text.c',
    'plumb-json-writer.c',
    'plumb-level-reader.c',
    'plumb-level-writer.c',
    'plumb-member-list.c',
    'plumb-numbers.c',
    'plumb-object-reader.c',
    'plumb-origin-reader.c',
    'plumb-problem-words.c',
    'plumb-replay-writer.c',
    'plumb-spelling.c',
    'plumb-string.c',
    'plumb-studio-reader.c',
    'plumb-studio-writer.c',
    'plumb-utf8.c',
  ),
  dependencies: games_dep,
)

text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: '.',
  dependencies: games_dep,
)
