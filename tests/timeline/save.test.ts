import { readFileSync } from 'node:fs';
import { addComponent, createRelation } from 'bitecs';
import {
  defineArray,
  defineInput,
  defineState,
  openReplay,
  Random,
  resumeGame,
  spawn,
  startGame,
} from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BLOCK_BYTES, checksumOfRecord } from '../../src/timeline/files/save/format.ts';
import { finish } from '../../src/timeline/slices.ts';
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
const forged = (changes) =>
  JSON.stringify({ ...file, ...changes, check: finish(checksumOfRecord({ ...file, ...changes })) });
const deflated = (bytes) => Buffer.from(deflateSync(bytes)).toString('base64url');
/** A later part of the same name takes the place of the earlier. */
const forgedPart = (name, words) =>
  forged({
    parts: [...file.parts, [name, 4 * words.length]],
    blocks: [...file.blocks, deflated(new Uint8Array(Int32Array.from(words).buffer))],
  });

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
  expect(JSON.parse(resumed.toReplay())).toEqual({ ...JSON.parse(replay), version: 2, behaviour: 1 });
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
  [text.slice(0, -9), 'damaged', /save is cut off/],
  [
    text.replace('"seed":', `"deep":${'['.repeat(50_000)}${']'.repeat(50_000)},"seed":`),
    'damaged',
    /nested more than 256/,
  ],
  [game.toReplay(), 'foreign', /not a Bulwark save: it is a replay/],
  [text.replace('"tick":300', '"tick":299'), 'damaged', /checksum/],
  [forged({ version: 9 }), 'newer', /format is version 9/],
  [forged({ behaviour: 9 }), 'newer', /behaviour is version 9/],
  [forged({ rulesVersion: 2 }), 'newer', /version 2 of the rules/],
  [forged({ game: 'other' }), 'other-game', /save of "other", not of duel/],
  [forged({ tick: 301 }), 'damaged', /after its last/],
  [forged({ lastTick: 1e12 }), 'too-large', /too long/],
  [forged({ options: { seed: 5, size: 1 } }), 'damaged', /no option "size"/],
  [forged({ parts: [['alive', 4]], blocks: ['!'] }), 'damaged', /"alive" cannot be read/],
  [forged({ parts: [['gone', 2 ** 40]], blocks: [] }), 'damaged', /"gone" cannot be read/],
  [
    forged({ parts: [['gone', 2 ** 24]], blocks: [deflated(new Uint8Array(2 ** 24))] }),
    'damaged',
    /"gone" cannot be read/,
  ],
  [forged({ inputs: [] }), 'damaged', /should have 300 inputs/],
  ['{"format":"bulwark-backup"}', 'foreign', /export of saved games.*Import/],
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

test('each save of a changing game is what a first save would be, and resumes to the same bytes', () => {
  const setUp = (world) => ({
    large: defineArray(world, 'large', Uint8Array, 3 * BLOCK_BYTES),
    small: [0, 1, 2].map((i) => defineArray(world, `small${i}`, Uint8Array, BLOCK_BYTES / 2)),
  });
  const scribble = ({ large, small, random, input }) => {
    const array = [large, ...small][input % 4];
    array.fill(random.below(3), ...[random.below(array.length), random.below(array.length + 9)]);
  };
  const rules = rulesOf(setUp, [scribble]);
  const steps = fc.array(fc.record({ back: fc.nat(1500), inputs: fc.nat(1200) }), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(steps, (all) => {
      const changing = startGame(rules, { seed: 1 });
      for (const [round, { back, inputs }] of all.entries()) {
        changing.seek(Math.max(0, changing.tick - back));
        for (let i = 0; i < inputs; i++) changing.step((i + round) % 7);
        const saved = changing.save();
        const resumed = resumeGame(rules, saved);
        expect([resumed.save(), resumed.toReplay()]).toEqual([saved, changing.toReplay()]);
      }
    }),
    { numRuns: 12 },
  );
});

test('with resumesEarlier, a save goes on under its own rules, and keeps its history', () => {
  const setUp = (world) => ({ tally: defineState(world, 'tally', { score: 0 }) });
  const first = rulesOf(setUp, [({ tally }) => void tally.score++]);
  const second = (more) =>
    rulesOf(setUp, [({ tally }) => void tally.score--], { version: 2, earlier: [first], ...more });
  const saved = play(first, [0, 0, 0]).save();
  const [kept, moved] = [{ resumesEarlier: true }, {}].map((more) => play(first, [0], resumeGame(second(more), saved)));
  expect([kept.world.tally.score, moved.world.tally.score]).toEqual([4, 2]);
  expect(openReplay(second(), kept.toReplay()).hash()).toBe(kept.hash());
});

test.each([
  [v.number(), Number.POSITIVE_INFINITY, /"limit".*Infinity/],
  [v.optional(v.number(), Number.NEGATIVE_INFINITY), undefined, /"limit".*-Infinity/],
  [v.any(), { deep: [Number.NaN] }, /"limit".*NaN/],
  [v.bigint(), 5n, /"limit".*5/],
  [v.date(), new Date(0), /"limit".*opened again/],
  [
    v.pipe(
      v.number(),
      v.transform((n) => n * 2),
    ),
    1,
    /"limit".*changes each time/,
  ],
])('option %#, which its own save could not give back, is refused by name at the start', (schema, limit, message) => {
  const rules = rulesOf(() => {}, [], { options: v.object({ limit: schema }) });
  expect(errorOf(() => startGame(rules, { seed: 1, limit }))).toMatchObject({
    name: 'OptionError',
    message: expect.stringMatching(message),
  });
});

test('rules that add a plain component or relation are told of defineComponent, and a view that adds one is not', () => {
  const [Plain, ChildOf] = [{ x: [] }, createRelation()];
  const setUp = (world) => ({ one: spawn(world, world.Position), other: spawn(world, world.Position) });
  const add = (world) =>
    world.input > 0 && addComponent(world, world.one, world.input > 1 ? ChildOf(world.other) : Plain);
  const tagged = startGame(rulesOf(setUp, [add]), { seed: 1 });
  addComponent(tagged.world, tagged.world.other, Plain);
  tagged.step(0);
  for (const input of [1, 1, 2]) expect(() => tagged.step(input)).toThrow(/entity 1 .*defineComponent/);
  expect(tagged.tick).toBe(1);
  const early = rulesOf((world) => void addComponent(world, spawn(world), Plain), []);
  expect(() => startGame(early, { seed: 1 })).toThrow(/defineComponent/);
});
