import { readFileSync } from 'node:fs';
import { openReplay, openReplayAsync, Random, startGame } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { describe, expect, test, vi } from 'vitest';
import { packReplay, unpackReplay } from '../../src/runtime/replays/link.ts';
import { PLAYERS } from '../players.mjs';

const games = { classic, gravity, invaders, storm };

const sample = (id) => readFileSync(`tests/fixtures/replay-v1-${id}.json`, 'utf8');
const text = sample('invaders');
const file = JSON.parse(text);
const edited = (changes) => JSON.stringify({ ...file, ...changes });
const faultOf = (source, rules = games.invaders) => {
  try {
    openReplay(rules, source);
  } catch (error) {
    expect(error.name).toBe('ReplayError');
    return error;
  }
  throw new Error('The replay opened.');
};

test.each(Object.keys(PLAYERS))('%s: the recorded sample still opens, and a new game round-trips', (id) => {
  expect(openReplay(games[id], sample(id)).hash()).toBe(JSON.parse(sample(id)).finalHash);
  const random = new Random(9);
  const game = startGame(games[id], { seed: 9, ...PLAYERS[id].options });
  for (let i = 0; i < PLAYERS[id].ticks; i++) game.step(PLAYERS[id].input(random));
  game.seek(game.tick - 7);
  const opened = openReplay(games[id], game.toReplay());
  expect([opened.tick, opened.hash(), opened.describe()]).toEqual([game.tick, game.hash(), game.describe()]);
});

const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${text}`)],
  ['CRLF and tabs', `${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 the other way round', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['other key order', JSON.stringify(reversed({ ...file, options: reversed(file.options) }))],
])('a file saved with %s opens as the clean one', (_, source) => {
  expect(openReplay(games.invaders, source).hash()).toBe(file.finalHash);
});

test.each([
  ['', 'empty', /empty/],
  [text.slice(0, -9), 'damaged', /cut off/],
  [Buffer.from(text, 'utf16le'), 'damaged', /not saved as UTF-8/],
  [text.replace(',', ',,'), 'damaged', /valid JSON/],
  ['<html>', 'foreign', /not a Bulwark replay/],
  ['{"format":"bulwark-backup"}', 'foreign', /export of saved games.*Import/],
  [`{"a":${'['.repeat(300_000)}`, 'too-large', /more values/],
  [sample('classic'), 'other-game', /"classic", not of invaders/],
  [edited({ version: 3 }), 'newer', /format is version 3/],
  [edited({ version: 2, behaviour: 99 }), 'newer', /behaviour is version 99/],
  [edited({ version: 2, behaviour: 0 }), 'damaged', /"behaviour"/],
  [edited({ rulesVersion: 9 }), 'newer', /version 9 of the rules/],
  [edited({ ticks: 1e12 }), 'too-large', /limit.*20000000/],
  [edited({ ticks: -1 }), 'damaged', /"ticks"/],
  [edited({ hashes: [] }), 'damaged', /hashes/],
  [edited({ inputs: '0*zzzzzz' }), 'damaged', /inputs and has/],
  [edited({ inputs: 'zzzz' }), 'damaged', /input at tick 0/],
  [edited({ inputs: '1 !' }), 'damaged', /character 2/],
  [edited({ options: { seed: 1, wave: 0 } }), 'damaged', /"wave"/],
  [edited({ options: { ...file.options, seed: 77 } }), 'diverged', /tick 0/],
])('bad file %# names its cause', (source, fault, message) => {
  expect(faultOf(source)).toMatchObject({ fault, message: expect.stringMatching(message) });
});

test('an edit is placed between two hashes', () => {
  expect(faultOf(edited({ hashes: file.hashes.with(3, '0'.repeat(16)) })).between).toEqual([512, 768]);
  expect(faultOf(edited({ finalHash: '0'.repeat(16) })).between).toEqual([file.ticks - (file.ticks % 256), file.ticks]);
});

test('a storm too heavy to replay is refused before its world is made', () => {
  const rules = { ...games.storm, createWorld: () => expect.unreachable() };
  const heavy = { ...JSON.parse(sample('storm')), options: { seed: 1, bullets: 1e6 }, ticks: 2001 };
  expect(faultOf(JSON.stringify(heavy), rules).message).toMatch(/limit for this game of storm is 2000/);
});

test('a replay of earlier rules plays under those rules', () => {
  const next = { ...games.invaders, version: 2, systems: [] };
  expect(faultOf(text, next).message).toMatch(/needs version 1/);
  expect(openReplay({ ...next, earlier: [games.invaders] }, text).hash()).toBe(file.finalHash);
});

test.each([
  [4, [2, 4, 6]],
  [50, [1, 2, 3, 4, 5, 6]],
])('the asynchronous way rests by the clock, when a tick takes %i ms', async (tickMs, expected) => {
  let nowMs = 0;
  const rules = { ...games.invaders, systems: [() => (nowMs += tickMs)] };
  const played = startGame(rules, { seed: 1 });
  while (played.tick < 6) played.step();
  vi.stubGlobal('performance', { now: () => nowMs });
  const ticks = [];
  const game = await openReplayAsync(rules, played.toReplay(), { onProgress: (tick) => ticks.push(tick) });
  vi.unstubAllGlobals();
  expect([ticks, game.hash()]).toEqual([expected, played.hash()]);
});

test('the asynchronous way can be cancelled', async () => {
  const stop = new AbortController();
  const cancelled = openReplayAsync(games.storm, sample('storm'), {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
});

const link = `https://example.test/#/invaders?${packReplay(text)}`;

describe('links', () => {
  const unpacked = async (source) => Buffer.from(await unpackReplay(source)).toString();

  test('the recorded sample still opens', async () => {
    expect(await unpacked(readFileSync('tests/fixtures/link-v1.txt', 'utf8'))).toBe(text);
  });

  test('stray white space and what follows a link do no harm', async () => {
    const wrapped = link.replace(/.{70}/g, '$&\r\n ');
    for (const source of [` ${link}\n`, wrapped, encodeURI(wrapped), `${link}&debug`, `<${link}>.`]) {
      expect(await unpacked(source)).toBe(text);
    }
  });

  test.each([
    [link.slice(0, -30), 'cut-off'],
    [`${link.slice(0, 200)}${link[200] === 'A' ? 'B' : 'A'}${link.slice(201)}`, 'damaged'],
    [`${link.slice(0, 200)}!${link.slice(201)}`, 'damaged'],
    ['https://example.test/', 'foreign'],
    [link + 'A'.repeat(70_000), 'too-large'],
  ])('bad link %# names its cause', (source, fault) => expect(unpackReplay(source)).rejects.toMatchObject({ fault }));

  test('a long game is too long for a link', async () => {
    const random = new Random(1);
    const noise = Array.from({ length: 30_000 }, () => random.below(1e6)).join(' ');
    expect(() => packReplay(noise)).toThrow(/too long for a link.*file/);
  });
});
