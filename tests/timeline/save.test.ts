import { readFileSync } from 'node:fs';
import { defineArray, defineInput, defineState, openReplay, Random, resumeGame, startGame } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksum } from '../../src/timeline/checksum.ts';
import { packAll, unpack } from '../../src/timeline/save/pack.ts';
import { duel, duelInput } from '../duel.mjs';
import { PLAYERS } from '../players.mjs';
import { FAULT_GAMES } from '../released/fault-games.mjs';
import { errorOf, play, rulesOf } from '../small-games.ts';

const random = new Random(4);
const game = play(
  duel,
  Array.from({ length: 300 }, () => duelInput(random)),
);
const text = game.save();
const { check, ...file } = JSON.parse(text);
const forged = (changes) => JSON.stringify({ ...file, ...changes, check: checksum({ ...file, ...changes }) });
const forgedPart = (name, words) =>
  forged({ state: { ...file.state, ...packAll({ [name]: new Uint8Array(Int32Array.from(words).buffer) }) } });

test.each([classic, gravity, invaders, storm])('$id resumes, and plays on as the saved game does', (rules) => {
  const { options, ticks, input } = PLAYERS[rules.id];
  const inputs = Array.from({ length: ticks }, () => input(random));
  const first = play(rules, inputs.slice(0, -100), startGame(rules, { seed: 3, ...options }));
  const both = [first, resumeGame(rules, first.save())].map((each) => play(rules, inputs.slice(-100), each));
  expect(both[1].toReplay()).toBe(both[0].toReplay());
});

test('the recorded samples still open', () => {
  const [replay, save] = ['replay-v2-duel', 'save-v1-duel'].map((name) =>
    readFileSync(`tests/fixtures/${name}.json`, 'utf8'),
  );
  expect([openReplay(duel, replay).toReplay(), resumeGame(duel, save).toReplay()]).toEqual([replay, replay]);
});

test.each(FAULT_GAMES)('a save keeps the first behaviour, with the fault of $id', (rules) => {
  const replay = readFileSync(`tests/fixtures/release-1/replays/${rules.id}.json`, 'utf8');
  const old = openReplay(rules, replay);
  // What bitecs was never told of, or only it remembers, was in no save of the first release either.
  old.seek(/bitecs|removals/.test(rules.id) ? old.tick : 100);
  const resumed = resumeGame(rules, old.save());
  resumed.seek(resumed.lastTick);
  expect([resumed.behaviour, resumed.toReplay()]).toEqual([1, replay]);
});

test('a save outlives a change of rules, of their state and of their input', () => {
  const count = ({ tally }) => void tally.score++;
  const setUp = (world) => ({
    tally: defineState(world, 'tally', { score: 0 }),
    gone: defineArray(world, 'gone', Uint8Array, 9),
  });
  const setUpNext = (world) => ({ tally: defineState(world, 'tally', { score: 0, lives: 3 }) });
  const saved = play(rulesOf(setUp, [count]), Array(300).fill(7)).save();
  expect(errorOf(() => resumeGame(rulesOf(setUpNext, [count]), saved))).toMatchObject({
    fault: 'diverged',
    message: expect.stringMatching(/raise their version/),
  });

  const next = rulesOf(setUpNext, [count], { version: 2, input: defineInput({ fields: { fire: 'button' } }) });
  const resumed = resumeGame(next, play(next, Array(300).fill({ fire: true }), resumeGame(next, saved)).save());
  expect([resumed.world.tally, resumed.tick, resumed.firstTick]).toEqual([{ score: 600, lives: 3 }, 600, 600]);
  expect(() => resumed.toReplay()).toThrow(/other rules/);
});

test('a save opens however an editor wrote it', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const edited = `\uFEFF${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}`;
  expect(resumeGame(duel, Buffer.from(edited, 'utf16le')).hash()).toBe(game.hash());
});

test.each([
  ['', 'empty', /save is empty/],
  [undefined, 'foreign', /text or bytes/],
  [text.slice(0, -9), 'cut-off', /save is cut off/],
  [game.toReplay(), 'foreign', /not a Bulwark save.*"bulwark-replay"/],
  [text.replace('"tick":300', '"tick":299'), 'damaged', /checksum/],
  [forged({ version: 2 }), 'newer', /format is version 2/],
  [forged({ behaviour: 3 }), 'newer', /behaviour is version 3/],
  [forged({ rulesVersion: 2 }), 'newer', /version 2 of the rules/],
  [forged({ game: 'other' }), 'other-game', /save of "other", not of duel/],
  [forged({ tick: 301 }), 'damaged', /after its last/],
  [forged({ lastTick: 1e12 }), 'too-large', /too long/],
  [forged({ options: { seed: 5, size: 1 } }), 'damaged', /no option "size"/],
  [forged({ state: { alive: '!' } }), 'damaged', /"alive" cannot be read/],
  [forgedPart('random', [1, 2, 3, 4, 5]), 'damaged', /"random".*too large/],
  [forgedPart('Run.count', [0, 0, 2 ** 30]), 'damaged', /runs do not fit/],
  [forgedPart('Run.first', [0, 0, 7]), 'damaged', /pool "shots"/],
  [forgedPart('random', [1]), 'diverged', /does not give the state/],
])('bad save %# names its cause', (source, fault, message) => {
  expect(errorOf(() => resumeGame(duel, source))).toMatchObject({
    name: 'ReplayError',
    fault,
    message: expect.stringMatching(message),
  });
});

test('any bytes are unpacked as they were packed', () => {
  const run = fc.tuple(fc.nat(3), fc.oneof(fc.nat(7), fc.nat(300))).map(([byte, count]) => Array(count).fill(byte));
  const noise = fc.nat(400).map((count) => Array.from({ length: count }, (_, i) => i % 251));
  fc.assert(
    fc.property(fc.array(fc.oneof(run, noise), { maxLength: 30, size: 'max' }), (runs) => {
      const bytes = Uint8Array.from(runs.flat());
      expect(Buffer.compare(unpack(packAll({ bytes }).bytes, bytes.length), bytes)).toBe(0);
    }),
  );
});

test('a long column of round numbers packs into planes, in under two thirds of the room, and comes back whole', () => {
  const column = (fraction) =>
    new Uint8Array(Float32Array.from({ length: 2000 }, (_, i) => ((i * 37) % 100) / 16 + fraction).buffer);
  const { round, ragged } = packAll({ round: column(0), ragged: column(0.013) });
  expect([round[0], ragged[0] === '.', round.length < (2 / 3) * ragged.length]).toEqual(['.', false, true]);
  expect([
    unpack(round, 8000),
    unpack(round, 7999),
    unpack(`.${packAll({ odd: Uint8Array.of(1, 2, 3) }).odd}`, 9),
  ]).toEqual([column(0), undefined, undefined]);
});
