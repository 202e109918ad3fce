// The page in a real browser, served on localhost.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { after, test } from 'node:test';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { read, type Replay, site, verify } from './support.js';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml',
};

const server = createServer((request, response) => {
  const path = join(site, basename(request.url ?? '') || 'index.html');

  if (existsSync(path)) response.setHeader('Content-Type', TYPES[extname(path)] ?? '').end(readFileSync(path));
  else response.writeHead(404).end();
}).listen(0, '127.0.0.1');

await once(server, 'listening');

const browser = await chromium.launch({
  executablePath: process.env.PLUMBLINE_BROWSER,
  args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});

after(async () => {
  await browser.close();
  server.close();
});

/** The page's clock moves only when a test moves it, so a busy machine changes nothing. */
async function withPage(game: string, options: BrowserContextOptions, act: (page: Page) => Promise<void>) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, ...options });
  const errors: Error[] = [];

  page.on('pageerror', (error) => errors.push(error));
  page.setDefaultTimeout(120_000);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#${game}`);
  await page.locator('[data-mode=ready]').waitFor();
  await act(page);
  await page.close();
  assert.deepEqual(errors, []);
}

async function save(page: Page, button = 'Save replay'): Promise<Replay> {
  const click = page.getByRole('button', { name: button }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), click]);
  const text = read(await download.path());
  const replay = JSON.parse(text) as Replay;

  assert.deepEqual(verify(text), replay.expect);
  return replay;
}

const keysOf = (replay: Replay) => replay.inputs.map(([, keys]) => keys);

async function hold(page: Page, key: string): Promise<void> {
  await page.keyboard.down(key);
  await page.clock.runFor(100);
  await page.keyboard.up(key);
}

test('a run by keyboard in each game passes verify', () =>
  withPage('', {}, async (page) => {
    const expected: Record<string, string[]> = {
      tower: ['R', '', 'L'], floors: ['R', 'J', 'L'],
      runner: ['', 'J', ''], flappy: ['', 'J', ''], kid: ['R', 'J', 'L'],
    };

    for (const game of readdirSync('data/presets')) {
      await page.getByRole('button', { name: game, exact: true }).click();
      for (const key of ['ArrowRight', 'Space', 'a']) await hold(page, key);

      const replay = await save(page);

      assert.equal(replay.level.game, game);
      assert.deepEqual(keysOf(replay), expected[game]);
    }
  }));

test('a run by touch passes verify', () =>
  withPage('kid', { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } }, async (page) => {
    for (const name of ['Right', 'Jump', 'Left']) {
      await page.getByRole('button', { name, exact: true }).tap();
      await page.clock.runFor(100);
    }
    assert.deepEqual(keysOf(await save(page)), ['R', '', 'J', '', 'L', '']);
  }));

test('an opened level is proved, and its best route wins', () =>
  withPage('flappy', {}, async (page) => {
    await page.locator('#picker').setInputFiles('tests/data/two-steps.json');
    await page.getByText('Two steps').waitFor();
    await page.getByText('Proved complete').waitFor();
    await page.getByText('Best route').click();
    await page.clock.runFor(1500);
    assert.equal((await save(page, 'Save this run')).expect.outcome, 'won');
  }));

test('a bad file is explained, and pausing stops the clock', () =>
  withPage('runner', {}, async (page) => {
    await hold(page, 'Space');
    await page.keyboard.press('p');

    const { frames } = (await save(page)).expect;

    await page.locator('#picker').setInputFiles({ name: '<b>.json', mimeType: '', buffer: Buffer.from('{\n,}') });
    await page.getByRole('alert').getByText('<b>.json:2:1: expected a member').waitFor();
    await page.clock.runFor(200);
    assert.equal((await save(page)).expect.frames, frames);
  }));
