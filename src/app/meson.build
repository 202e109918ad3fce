app_deps = [
  document_dep,
  render_dep,
  declare_dependency(compile_args: gtk_args),
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

app_lib = static_library(
  'plumb-app',
  files(
    'plumb-application.c',
    'plumb-band-panel.c',
    'plumb-campaign-strip.c',
    'plumb-canvas.c',
    'plumb-design-page.c',
    'plumb-entry.c',
    'plumb-facts.c',
    'plumb-hud.c',
    'plumb-level-view.c',
    'plumb-live-play.c',
    'plumb-minimap.c',
    'plumb-overlay-list.c',
    'plumb-param-list.c',
    'plumb-param-row.c',
    'plumb-problem-list.c',
    'plumb-recipe-panel.c',
    'plumb-replay-page.c',
    'plumb-rule-dialog.c',
    'plumb-ruler.c',
    'plumb-run-list.c',
    'plumb-selection-card.c',
    'plumb-stage.c',
    'plumb-transport.c',
    'plumb-ui.c',
    'plumb-verdict-card.c',
    'plumb-window-actions.c',
    'plumb-window-confirm.c',
    'plumb-window-save.c',
    'plumb-window-transfer.c',
    'plumb-window.c',
  ),
  ui_resources,
  include_directories: ui_includes,
  dependencies: app_deps,
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: '.',
  dependencies: app_deps,
)

app = executable('plumbline', 'main.c', dependencies: app_dep, install: true)
