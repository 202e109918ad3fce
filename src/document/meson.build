document_deps = [
  analysis_dep,
]

document_lib = static_library(
  'plumb-document',
  files(
    'plumb-aim.c',
    'plumb-autopilot.c',
    'plumb-declare.c',
    'plumb-document.c',
    'plumb-draft.c',
    'plumb-drafter.c',
    'plumb-editor-members.c',
    'plumb-editor-neighbour.c',
    'plumb-editor-operations.c',
    'plumb-editor-stamp.c',
    'plumb-editor.c',
    'plumb-export-plan.c',
    'plumb-flights.c',
    'plumb-folder.c',
    'plumb-gauge.c',
    'plumb-hinter.c',
    'plumb-inspection-edits.c',
    'plumb-inspection-findings.c',
    'plumb-inspection.c',
    'plumb-mapping-trial.c',
    'plumb-profile-watch.c',
    'plumb-prover.c',
    'plumb-ranking-order.c',
    'plumb-recording.c',
    'plumb-script.c',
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
