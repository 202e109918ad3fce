document_deps = [
  analysis_dep,
]

document_lib = static_library(
  'plumb-document',
  files(
    'plumb-document.c',
    'plumb-editor-operations.c',
    'plumb-editor.c',
    'plumb-draft.c',
    'plumb-drafter.c',
    'plumb-flights.c',
    'plumb-prover.c',
    'plumb-recording.c',
    'plumb-transfer.c',
    'plumb-watch.c',
  ),
  dependencies: document_deps,
)

document_dep = declare_dependency(
  link_with: document_lib,
  include_directories: '.',
  dependencies: document_deps,
)
