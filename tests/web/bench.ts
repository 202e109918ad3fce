// The WebAssembly build through its wrapper. Times are processor time.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { load, read, site } from './support.js';

const plumbline = await load();

function milliseconds(act: () => unknown, times: number): number {
  const before = process.cpuUsage();

  for (let i = 0; i < times; i++) act();

  const { user, system } = process.cpuUsage(before);

  return (user + system) / 1000 / times;
}

console.log(`\nplumbline.wasm (${Math.round(statSync(join(site, 'plumbline.wasm')).size / 1024)} KiB) under node`);
for (const game of readdirSync('data/presets')) {
  const level = plumbline.level(read('data/presets', game, 'default.json'));
  const start = level.start();
  const { inputs } = start.solve();
  const play = () => {
    const run = level.start();

    for (const keys of inputs) run.step(keys);
    run.free();
  };
  const step = (1e6 * milliseconds(play, 1000)) / inputs.length;
  const draw = milliseconds(() => start.draw(0, 720), 1000);
  const solve = milliseconds(() => start.solve(), 5);

  console.log(`  ${game}: step ${step.toFixed(0)} ns, draw ${draw.toFixed(2)} ms, solve ${solve.toFixed(1)} ms`);
}
