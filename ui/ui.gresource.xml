<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/plumbline/Plumbline">
    <file>plumb-band-panel.ui</file>
    <file>plumb-campaign-strip.ui</file>
    <file>plumb-design-page.ui</file>
    <file>plumb-edit-bar.ui</file>
    <file>plumb-edits-panel.ui</file>
    <file>plumb-hud.ui</file>
    <file>plumb-level-view.ui</file>
    <file>plumb-param-row.ui</file>
    <file>plumb-preset-dialog.ui</file>
    <file>plumb-problem-list.ui</file>
    <file>plumb-recipe-panel.ui</file>
    <file>plumb-repair-card.ui</file>
    <file>plumb-replay-page.ui</file>
    <file>plumb-rule-dialog.ui</file>
    <file>plumb-run-list.ui</file>
    <file>plumb-selection-card.ui</file>
    <file>plumb-snapshot-card.ui</file>
    <file>plumb-transport.ui</file>
    <file>plumb-verdict-card.ui</file>
    <file>plumb-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
