// Runs the built command.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'bulwark-'));
afterAll(() => rmSync(folder, { recursive: true }));

const bulwark = (...args) =>
  spawnSync(process.execPath, ['lib/src/cli/main.js', ...args], { encoding: 'utf8', timeout: 30_000 });
const good = 'tests/fixtures/replay-v1-invaders.json';
const replay = JSON.parse(readFileSync(good, 'utf8'));

test('verify prints game, ticks, score and hash', () => {
  const { status, stdout } = bulwark('verify', good);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`invaders, ${replay.ticks} ticks, score \\d+, hash ${replay.finalHash}`));
});

test('verify goes on past bad files, names where the hashes part, and fails', () => {
  const bad = join(folder, 'bad.json');
  writeFileSync(bad, JSON.stringify({ ...replay, hashes: replay.hashes.with(2, '0'.repeat(16)) }));
  expect(bulwark('verify', bad)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('between ticks 256 and 512'),
  });
  const { status, stdout } = bulwark('verify', '--json', bad, 'missing.json', good);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    [
      { ok: false, between: [256, 512] },
      { ok: false, error: 'There is no such file.' },
      { ok: true, hash: replay.finalHash },
    ],
  ]);
});

test.each([
  [['--port', 'x'], /--port/],
  [['--nope'], /--nope/],
  [['dance'], /"dance"/],
  [['verify'], /replay files/],
  [['--host', ''], /--host/],
])('a wrong command %j is named', (args, message) =>
  expect(bulwark(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) }),
);

test('--version and --help answer', () => {
  expect(bulwark('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(bulwark('--help').stdout).toContain('--open');
});

test('the server isolates the page, and a taken port gets a clear word', async () => {
  const { address, server } = await serve('dist');
  const [page, missing] = await Promise.all([fetch(address), fetch(`${address}nothing`)]);
  expect([page.headers.get('cross-origin-embedder-policy'), missing.status]).toEqual(['require-corp', 404]);
  expect(bulwark('--port', new URL(address).port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already in use.*--port/),
  });
  server.close();
});
