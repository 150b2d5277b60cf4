// Runs the built command.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostMatch } from 'bulwark-engine/online';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { onNetwork } from '../../src/cli/on-network.ts';
import { nextUsablePort, serve } from '../../src/cli/serve.ts';
import { skirmish } from '../online/skirmish.mjs';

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
  [['relay', '--limit', 'sofas=2'], /roomsPerAddress/],
])('a wrong command %j is named', (args, message) =>
  expect(bulwark(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) }),
);

test('verify says how to build rules that Node cannot run', () => {
  // A later Node runs .ts files, but none runs .tsx.
  const rules = join(folder, 'rules.tsx');
  writeFileSync(rules, '');
  expect(bulwark('verify', '--rules', rules, good).stderr).toContain(`vite build --ssr ${rules}`);
});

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
    stderr: expect.stringMatching(/already in use.*--port \d+/),
  });
  server.close();
});

test('a bad range gets 416, an unusual one the whole file, and the server lives on', async () => {
  const { address, server } = await serve('dist');
  const { length } = readFileSync('dist/index.html');
  const answers = {
    '5-2': [416, 0],
    'bytes=5-2': [416, 0],
    'bytes=5-0': [416, 0],
    'bytes=x-': [416, 0],
    'bytes=-': [416, 0],
    'bytes=--1': [416, 0],
    'bytes=99999999-': [416, 0],
    'bytes=0-99999999999999999999': [200, length],
    'bytes=0-0': [200, length],
    'bytes=-5': [200, length],
    'bytes=0-1, 4-5': [200, length],
    'lines=5-2': [200, length],
    'bytes=2-5': [206, 4],
  };
  for (const [range, answer] of Object.entries(answers)) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, (await response.arrayBuffer()).byteLength], range).toEqual(answer);
  }
  server.close();
});

test('the hint for a taken port is one that browsers will connect to', () => {
  expect([2048, 3000, 6664, 80, 65_535].map(nextUsablePort)).toEqual([2050, 3001, 6670, 1024, 1024]);
});

test.each([[[]], [['relay']]])('bulwark %j serves a relay on loopback, and shuts down cleanly', async (command) => {
  const child = spawn(process.execPath, ['lib/src/cli/main.js', ...command, '--port', '0', '--limit', 'rooms=1']);
  onTestFinished(() => child.kill('SIGKILL'));
  const [relay] = /\w+:\/\/127\.0\.0\.1:\S+/.exec((await once(child.stdout, 'data'))[0]);
  const match = await hostMatch(skirmish, { relay, options: { seed: 1 } });
  onTestFinished(() => match.leave());
  await expect(hostMatch(skirmish, { relay, options: { seed: 1 } })).rejects.toMatchObject({ fault: 'busy' });
  const health = await fetch(new URL('/health', relay.replace(/^ws/, 'http')));
  expect(await health.json()).toEqual({ ok: true, rooms: 1, connections: 1 });
  child.kill('SIGTERM');
  // Windows has no signals, and ends a process at once.
  expect((await once(child, 'exit'))[0]).toBe(process.platform === 'win32' ? null : 0);
});

test('a server on every address names those that the network can reach', () => {
  const card = (address, family, internal = false) => ({ address, family, internal });
  const interfaces = () => ({
    lo: [card('127.0.0.1', 'IPv4', true)],
    wifi: [card('192.0.2.7', 'IPv4'), card('fe80::1', 'IPv6')],
  });
  expect(onNetwork('http://0.0.0.0:2048/', interfaces)).toEqual(['http://192.0.2.7:2048/']);
  expect(onNetwork('ws://[::]:2050/relay', interfaces)).toEqual(['ws://192.0.2.7:2050/relay']);
  expect(onNetwork('http://127.0.0.1:2048/', interfaces)).toEqual([]);
});
