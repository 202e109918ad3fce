analysis_deps = [
  formats_dep,
]

analysis_lib = static_library(
  'plumb-analysis',
  files(
    'plumb-batch.c',
    'plumb-branching.c',
    'plumb-campaign.c',
    'plumb-condition.c',
    'plumb-curve-points.c',
    'plumb-curve-route.c',
    'plumb-curve.c',
    'plumb-diff.c',
    'plumb-fit.c',
    'plumb-heat.c',
    'plumb-moments.c',
    'plumb-observed.c',
    'plumb-findings.c',
    'plumb-proof.c',
    'plumb-query.c',
    'plumb-repair-excerpt.c',
    'plumb-repair-report.c',
    'plumb-repair-search.c',
    'plumb-repair-trials.c',
    'plumb-repair.c',
    'plumb-rescue.c',
    'plumb-seek.c',
    'plumb-survey.c',
    'plumb-sweep-plan.c',
    'plumb-sweep.c',
    'plumb-search-words.c',
    'plumb-target.c',
    'plumb-threads.c',
    'plumb-troop.c',
    'plumb-tune-dials.c',
    'plumb-tune.c',
    'plumb-words.c',
  ),
  dependencies: analysis_deps,
)

analysis_dep = declare_dependency(
  link_with: analysis_lib,
  include_directories: '.',
  dependencies: analysis_deps,
)
