<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/plumbline/Plumbline">
    <file>presets/tower/classic.json</file>
    <file>presets/tower/default.json</file>
    <file>presets/flappy/classic.json</file>
    <file>presets/flappy/default.json</file>
  </gresource>
</gresources>
