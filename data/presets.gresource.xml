<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/plumbline/Plumbline">
    <file>presets/tower/arcade.json</file>
    <file>presets/tower/classic.json</file>
    <file>presets/tower/default.json</file>
    <file>presets/tower/empty.json</file>
    <file>presets/tower/endless.json</file>
    <file>presets/runner/classic.json</file>
    <file>presets/runner/default.json</file>
    <file>presets/runner/empty.json</file>
    <file>presets/floors/arcade.json</file>
    <file>presets/floors/classic.json</file>
    <file>presets/floors/default.json</file>
    <file>presets/floors/empty.json</file>
    <file>presets/floors/endless.json</file>
    <file>presets/flappy/classic.json</file>
    <file>presets/flappy/default.json</file>
    <file>presets/flappy/empty.json</file>
    <file>presets/kid/default.json</file>
    <file>presets/kid/empty.json</file>
    <file>cocos/Hazard.ts</file>
    <file>cocos/PlumblineLoader.ts</file>
  </gresource>
</gresources>
