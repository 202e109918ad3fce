// What an export writes, loaded by the stand-in for the engine.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import typescript from 'typescript';
import type * as Loader from '../../data/cocos/PlumblineLoader.js';
import * as cc from './cc.js';
import { cli, read, scratch } from './support.js';

function exportLevel(name: string, level: string, ...options: string[]) {
  const folder = join(scratch, name);
  const assets = join(folder, 'plumbline');

  mkdirSync(folder);
  cli(['export', '-', '--to', 'cocos', '-o', join(folder, 'level.json'), ...options], level);
  return {
    assets,
    file: new cc.JsonAsset('level', JSON.parse(read(folder, 'level.json')) as object),
    prefabs: () =>
      readdirSync(assets).filter((file) => file.endsWith('.prefab')).map((file) => cc.deserialize(read(assets, file))),
  };
}

function runScript(source: string): object {
  const compilerOptions = { module: 1, target: 2, experimentalDecorators: true };
  const code = typescript.transpile(source, compilerOptions);
  const exports = {};

  (runInThisContext(`(require, exports) => {${code}}`) as (...values: unknown[]) => void)(() => cc, exports);
  return exports;
}

const campaign = exportLevel('campaign', read('data/presets/runner/default.json'), '--campaign');
const { PlumblineLoader } = runScript(read(campaign.assets, 'PlumblineLoader.ts')) as typeof Loader;

runScript(read(campaign.assets, 'Hazard.ts'));

function startLoader({ file, prefabs }: typeof campaign, index = 0) {
  const loader = Object.assign(new cc.Node().addComponent(PlumblineLoader), { file, index, prefabs: prefabs() });

  loader.start();
  return loader;
}

function describeNode(node: cc.Node) {
  const { width, height } = (node.getComponent(cc.UITransform) as cc.UITransform).contentSize;

  return [node.name, node._lpos.x, node._lpos.y, width, height];
}

test('every object of a campaign stands where the editor has it', () => {
  const loader = startLoader(campaign);

  for (const index of [0, 17, 39]) {
    const baked = cli(['export', 'data/presets/runner/default.json', '--to=json', `--set=index=${index}`, '-o', '-']);
    const { objects } = JSON.parse(baked) as {
      objects: { kind: string; x: number; y: number; width: number; height: number }[];
    };
    const origin = objects.filter(({ kind }) => kind === 'start')[0].x;
    const describe = (...parts: (string | number)[]) =>
      parts.map((part) => (typeof part === 'number' ? (part + 1e-6).toFixed(3) : part.toLowerCase())).join();
    const expected = objects
      .filter(({ kind }) => kind !== 'start')
      .map(({ kind, x, y, width, height }) => describe(kind, x - origin + width / 2, -y - height / 2, width, height));

    loader.load(campaign.file, index);
    assert.deepEqual(loader.node._children.map((node) => describe(...describeNode(node))).sort(), expected.sort());
    assert.equal(loader.level?.name, `Meadow run ${index + 1}`);
  }
  for (const node of loader.node._children) {
    const [, , , width, height] = describeNode(node) as number[];

    assert.deepEqual(node.getComponent(cc.BoxCollider2D)?.body, new cc.Size(width, height));
    assert.deepEqual(node._children[0].getComponent(cc.Graphics)?.stroked, [-width / 2, -height / 2, width, height]);
  }
});

test('only a hazard restarts the scene', () => {
  const deadly = new Set<string>();

  for (const { node, kind } of startLoader(campaign, 39).placed) {
    cc.director.loaded = [];
    node.getComponent(cc.BoxCollider2D)?.emit(cc.Contact2DType.BEGIN_CONTACT);
    if (cc.director.loaded[0] === 'main') deadly.add(kind);
  }
  assert.deepEqual([...deadly].sort(), ['pit', 'saw', 'spike']);
});

test("a studio's kinds and properties reach the game", () => {
  const loader = startLoader(exportLevel('studio', read('tests/data/studio-runner.json')));

  assert.deepEqual(loader.placed.map(({ node, kind, properties }) => [...describeNode(node), kind, properties]), [
    ['Fire%2Fice', 320, -135, 40, 30, 'fire/ice', { damage: 3 }],
    ['Coin', 410, -10, 20, 20, 'coin', { rare: true }],
    ['Lamp', 112, -12, 24, 24, 'lamp', { tint: '#ffcc00' }],
    ['Goal', 925, -70, 50, 160, 'goal', { next: 'cave' }],
  ]);
  assert.equal(loader.placed[2].node.getComponent(cc.BoxCollider2D), null);
});

test('a missing prefab or level is an error that leaves the old level', () => {
  const loader = startLoader(campaign);
  const before = [...loader.node._children];

  loader.prefabs = loader.prefabs.filter((prefab) => (prefab.data as cc.Node).name !== 'Coin');
  assert.throws(() => loader.load(campaign.file, 1), /Add the prefab for "coin"/);
  assert.throws(() => loader.load(campaign.file, 40), /level has no level 40; it has 40/);
  assert.deepEqual(loader.node._children, before);
});
