import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GameEvent, Key } from '../../src/web/plumbline.js';
import { cli, load, read, type Replay, verify } from './support.js';

const PINNED = 'tests/data/pinned';
const plumbline = await load();
const preset = (game: string, name = 'default') => read('data/presets', game, `${name}.json`);

for (const file of readdirSync(PINNED).filter((name) => name.endsWith('.replay.json'))) {
  test(`${file} gives the pinned hash on every frame, and is recorded alike`, () => {
    const pinned = JSON.parse(read(PINNED, file)) as Replay;
    const hashes = Buffer.from(pinned.hashes.values, 'base64');
    const run = plumbline.level(pinned.level).start();

    assert.equal(run.hash, hashes.readUInt32LE(0));
    for (const [frames, letters] of pinned.inputs) {
      const keys = [...letters].reduce((mask, letter) => mask | (1 << 'LRJSPU'.indexOf(letter)), 0);

      for (let i = 0; i < frames; i++) {
        run.step(keys);
        assert.equal(run.hash, hashes.readUInt32LE(4 * run.frame));
      }
    }
    assert.deepEqual({ outcome: run.outcome, frames: run.frame, coins: run.coins }, pinned.expect);
    assert.equal((JSON.parse(run.record()) as Replay).hashes.values, pinned.hashes.values);
    assert.deepEqual(verify(run.record()), pinned.expect);
  });
}

for (const game of readdirSync('data/presets')) {
  test(`${game} is generated and solved as the editor does it`, () => {
    const level = plumbline.level(preset(game));
    const baked = cli(['export', '-', '--to', 'json', '-o', '-'], preset(game));
    const run = level.start();
    const proof = run.solve();
    const listed = level.objects().map(({ id, kind, x, y, width, height, properties }) => ({
      id, kind, x, y, width, height, ...properties,
    }));

    assert.equal(level.write({ baked: true }), baked);
    assert.deepEqual(listed, (JSON.parse(baked) as { objects: unknown }).objects);
    assert.equal(proof.verdict, 'complete');
    proof.inputs.forEach((keys) => run.step(keys));
    assert.deepEqual(verify(run.record()), { outcome: 'won', frames: proof.inputs.length, coins: proof.coins });
  });
}

test("a studio's physics gives the hashes that the editor does", () => {
  const run = plumbline.level(preset('tower'), { acceleration: 0.8, friction: 1, jump_speed: 6, wrap: 1 }).start();
  const top = run.get('y');

  run.step(Key.Jump);
  run.step(Key.Jump);
  assert.ok(run.get('y') < top);
  while (run.outcome === 'playing') run.step([Key.Right, Key.Right | Key.Jump, 0, Key.Left][(run.frame >> 4) % 4]);
  assert.deepEqual(verify(run.record()), { outcome: run.outcome, frames: run.frame, coins: run.coins });
});

test('the general search finds the route that the editor does', () => {
  const changes = { count: 12, acceleration: 0.8, friction: 1, jump_speed: 6 };
  const sets = Object.entries(changes).map(([name, value]) => `--set=${name}=${value}`);
  const expected = JSON.parse(cli(['solve', '-', '--json', '--route', ...sets], preset('tower'))) as object;
  const { verdict, optimal, coins, route, inputs } = plumbline.level(preset('tower'), changes).start().solve();

  assert.deepEqual({ ...expected, verdict, optimal, coins, route, frames: inputs.length }, expected);
});

test('a level describes itself and its objects', () => {
  const level = plumbline.level({
    format: 'plumbline-level', version: 1, game: 'tower', name: '塔', settings: { gravty: 1, tick_rate: 30 },
    studio: { kinds: [{ name: 'lamp' }], properties: [{ name: 'lit', type: 'flag', kinds: ['lamp'], default: true }] },
    objects: [{ id: 7, kind: 'lamp', x: 1.5, y: 2, note: 'é', list: [1] }],
  });

  assert.deepEqual(level.info, {
    game: 'tower', name: '塔', counts: 'coins', frameRate: 30, keys: Key.Left | Key.Right, taps: false,
    sideways: false, endless: false, field: { left: 0, top: -Infinity, right: 480, bottom: Infinity },
  });
  assert.match(level.warnings[0], /settings.gravty: .* did you mean “gravity”/);
  assert.deepEqual(level.objects(), [
    { id: 7, kind: 'lamp', x: 1.5, y: 2, width: 24, height: 24, taken: false,
      properties: { note: 'é', list: [1], lit: true } },
  ]);
  assert.equal(level.get('tick_rate'), 30);
});

test('a run reports its coins, and another goes on from its state', () => {
  const level = plumbline.level(preset('runner'), { seed: 2n ** 64n - 1n });
  const run = level.start();
  const { inputs, coins } = run.solve();
  let taken = 0;

  while (taken < 2) taken += run.step(inputs[run.frame]) & GameEvent.Coin ? 1 : 0;
  assert.equal(run.objects().filter((object) => object.taken).length, run.coins);

  const rest = level.start(run.state);

  inputs.slice(run.frame).forEach((keys) => rest.step(keys));
  assert.equal(rest.ending, 'Reached the goal');
  assert.deepEqual(verify(rest.record()), { outcome: 'won', frames: inputs.length - run.frame, coins });
});

test('bad input throws, and harms nothing', () => {
  const level = plumbline.level(preset('tower', 'endless'));
  const refused = (message: RegExp, act: () => unknown) => assert.throws(act, { name: 'PlumblineError', message });

  refused(/^level:1:2: /, () => plumbline.level('{x}'));
  refused(/more text after the end/, () => plumbline.level(`${preset('tower')}\0 more`));
  refused(/nested more than 100 deep/, () => plumbline.level(`{"a": ${'['.repeat(100000)}`));
  refused(/^changes:1:12: gravity: -1 is out of range/, () => plumbline.level(preset('tower'), { gravity: -1 }));
  refused(/listed by range/, () => level.objects());
  refused(/no “speed”/, () => level.get('speed'));
  assert.equal(level.objects(0, 0).length, 1);

  const run = level.start();

  level.free();
  level.free();
  refused(/has been freed/, () => level.start());
  assert.equal(run.draw(0, 100)[0].width, 600);
});
