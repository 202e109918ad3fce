<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/plumbline/Plumbline">
    <file>examples/broken.level.json</file>
    <file>examples/lost.replay.json</file>
    <file>examples/needle.replay.json</file>
    <file>examples/lantern-well/art/crystal.svg</file>
    <file>examples/lantern-well/art/frog.svg</file>
    <file>examples/lantern-well/art/lantern.svg</file>
    <file>examples/lantern-well/art/ledge.svg</file>
    <file>examples/lantern-well/art/planks.svg</file>
    <file>examples/lantern-well/art/raft.svg</file>
    <file>examples/lantern-well/art/sign.svg</file>
    <file>examples/lantern-well/art/stream.svg</file>
    <file>examples/lantern-well/art/thorns.svg</file>
    <file>examples/lantern-well/art/toadstool.svg</file>
    <file>examples/lantern-well/art/wall.svg</file>
    <file>examples/lantern-well/lantern-well.json</file>
    <file>examples/lantern-well/lantern-well.mapping.json</file>
    <file>examples/lantern-well/lantern-well.profile.json</file>
    <file>examples/lantern-well/levels/1-the-rim.json</file>
    <file>examples/lantern-well/levels/2-dripstone.json</file>
    <file>examples/lantern-well/levels/3-glass-steps.json</file>
    <file>examples/lantern-well/levels/4-the-long-drop.json</file>
    <file>examples/lantern-well/the-rim.trace.csv</file>
  </gresource>
</gresources>
