render_deps = [
  analysis_dep,
  dependency('pangocairo'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]

render_lib = static_library(
  'plumb-render',
  files(
    'plumb-aim-marks.c',
    'plumb-animation.c',
    'plumb-calibration-picture.c',
    'plumb-campaign-chart.c',
    'plumb-clip.c',
    'plumb-curve-margin.c',
    'plumb-curve-plots.c',
    'plumb-edges.c',
    'plumb-edit-marks.c',
    'plumb-film.c',
    'plumb-findings-plot.c',
    'plumb-frame-sheet.c',
    'plumb-glyphs.c',
    'plumb-heat-map.c',
    'plumb-overlays.c',
    'plumb-painter.c',
    'plumb-path.c',
    'plumb-picture.c',
    'plumb-plot-draw.c',
    'plumb-plot-pick.c',
    'plumb-plot.c',
    'plumb-poster.c',
    'plumb-ruler-marks.c',
    'plumb-reach-diagram.c',
    'plumb-run-marks.c',
    'plumb-scene.c',
    'plumb-series.c',
    'plumb-summary.c',
    'plumb-survey-plots.c',
    'plumb-timeline-chart.c',
    'plumb-view.c',
  ),
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
