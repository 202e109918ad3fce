// The tests run from the top of the checkout, where `./dev web` names the program and the page.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Plumbline } from '../../src/web/plumbline.js';

export interface Replay {
  level: { game: string };
  inputs: [number, string][];
  expect: { outcome: string; frames: number; coins: number };
  hashes: { values: string };
}

export const site = process.env.PLUMBLINE_SITE as string;
export const scratch = mkdtempSync(join(tmpdir(), 'plumbline-web-'));

process.on('exit', () => rmSync(scratch, { recursive: true }));

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
export const load = () => Plumbline.load(readFileSync(join(site, 'plumbline.wasm')));

/** It throws unless the program succeeds. */
export function cli(words: string[], input = ''): string {
  return execFileSync(process.env.PLUMBLINE_CLI as string, words, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function verify(replay: string): Replay['expect'] {
  const report = JSON.parse(cli(['verify', '-', '--json'], replay)) as { replays: Replay['expect'][] };
  const { outcome, frames, coins } = report.replays[0];

  return { outcome, frames, coins };
}
