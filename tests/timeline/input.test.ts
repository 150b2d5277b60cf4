import {
  createWorld,
  defineArray,
  defineInput,
  defineRules,
  inOrder,
  move,
  openReplay,
  Random,
  resumeGame,
  startGame,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duel, pad } from '../duel.mjs';
import { errorOf, play, rulesOf } from '../small-games.ts';

const withInput = (input, more) => rulesOf(() => {}, [], { input, ...more });
const idle = withInput(pad);

test('any layout reads back what was given, live, after a seek, and from a replay and a save', () => {
  const bound = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer(), fc.integer({ min: 1 - 2 ** 52, max: 2 ** 52 }));
  const range = fc.tuple(bound, bound).map((pair) => pair.sort((a, b) => a - b));
  const kind = fc.oneof(
    fc.constantFrom('button', 'press'),
    range,
    fc.constantFrom([0, Number.MAX_SAFE_INTEGER], [0, 0], [-3, -1]),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 8 }),
      fc.array(kind, { minLength: 1, maxLength: 20, size: 'max' }),
      fc.nat(),
      (players, kinds, seed) => {
        const layout = defineInput({ players, fields: { ...kinds } });
        const rules = withInput(layout);
        const random = new Random(seed);
        const values = (each) =>
          typeof each === 'string' ? [true, false] : [...each, each[0] + random.below(each[1] - each[0])];
        const pick = (each) => [undefined, ...values(each)][random.below(4)];
        const inputs = Array.from({ length: 6 }, () =>
          Array.from({ length: players }, () => ({ ...kinds.map(pick) })),
        ).flatMap((input) => Array(1 + random.below(4)).fill(input));
        const game = play(
          rules,
          inputs.map((input) => (players === 1 ? input[0] : input)),
        );
        for (const each of [game, openReplay(rules, game.toReplay()), resumeGame(rules, game.save())]) {
          const tick = random.below(inputs.length);
          each.seek(tick + 1);
          for (const [player, given] of inputs[tick].entries()) {
            expect(layout.read(each.world, player)).toEqual({
              ...kinds.map((one, i) => given[i] ?? (typeof one === 'string' ? false : 0)),
            });
          }
          const again = play(rules, inputs.slice(0, tick));
          again.step(inputs[tick].map((_, player) => layout.read(each.world, player)));
          expect(again.toReplay()).toBe(each.toReplay());
          expect(
            play(
              rules,
              inputs.map((_, at) => layout.at(each, at)),
            ).toReplay(),
          ).toBe(play(rules, inputs).toReplay());
        }
      },
    ),
    { numRuns: 60 },
  );
});

test.each([
  [[{}, { aim: 4096 }], /"aim" of player 1 must be a whole number from 0 to 4095, not 4096/],
  [[{ x: -2049 }], /"x" of player 0/],
  [[{ aim: 1.5 }], /"aim".*not 1.5/],
  [[{ aim: Number.NaN }], /"aim".*not NaN/],
  [[{ aim: '1' }], /"aim".*not "1"/],
  [[{ fire: 2 }], /"fire".*true or false/],
  [[{ jump: true }], /no field "jump". It has fire, aim, x/],
  [[{}, {}, {}], /3 players, and this game has 2/],
  [{ fire: true }, /a list with an object for each/],
  [7, /a list with an object for each/],
  [[7], /player 0 must be an object/],
])('the input %j is refused by name, and changes nothing', (input, message) => {
  const game = play(idle, [[{ aim: 9 }]]);
  expect(() => game.step(input)).toThrow(message);
  expect([game.lastTick, pad.read(game.world).aim]).toEqual([1, 9]);
});

test('a wrong layout, or a wrong use of one, is named', () => {
  const fields = { fire: 'button' };
  for (const players of [0, 9, 1.5]) expect(() => defineInput({ players, fields })).toThrow(/players.*1 to 8/);
  for (const aim of [[5, 2], [0, 0.5], [1], 'axis', [-(2 ** 52), 2 ** 52]]) {
    expect(() => defineInput({ fields: { aim } })).toThrow(/field "aim"/);
  }
  expect(() => startGame({ ...idle, input: { keys: 3 } }, { seed: 1 })).toThrow(/must come from defineInput/);
  expect(() => defineInput({})).toThrow(/needs "fields"/);
  expect(() => startGame({ ...idle, id: 'bare', input: undefined, encode: undefined }, { seed: 1 })).toThrow(
    /bare need "input"/,
  );
  const game = startGame(idle, { seed: 1 });
  expect(() => pad.read(game.world, 2)).toThrow(/players 0 to 1, not 2/);
  expect(() => pad.at(game, 0)).toThrow(/below 0/);
  expect(() => defineInput({ fields }).read(game.world)).toThrow(/not the input of the game/);
  expect(() => game.stepEncoded(0)).toThrow(/game.step/);
});

test('accepts reads the input on offer, and a refused one leaves no trace', () => {
  const layout = defineInput({ fields: { die: [1, 6] } });
  const rules = withInput(layout, { accepts: (world) => layout.read(world).die > 3 });
  const game = startGame(rules, { seed: 1 });
  expect([{ die: 5 }, { die: 2 }, {}, { die: 0 }].map((input) => game.step(input))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([game.tick, layout.read(game.world).die]).toEqual([1, 5]);
  expect(() => game.step({ die: -1 })).toThrow(/from 1 to 6/);
});

test.each([
  ['turns at a steady rate', (tick) => (7 * tick) % 4096, 0.01],
  ['follows a hand', (tick, random) => (4 * tick + random.below(9)) % 4096, 1.01],
  ['jumps about', (_, random) => random.below(4096), 3],
])('a replay stays small when an aim %s', (_, aimAt, mostPerTick) => {
  const random = new Random(1);
  const game = play(
    idle,
    Array.from({ length: 10_000 }, (_, tick) => [{ aim: aimAt(tick, random) }]),
  );
  expect(JSON.parse(game.toReplay()).inputs.length).toBeLessThanOrEqual(10_000 * mostPerTick);
});

test.each([
  ['0*3 0*3', /other players or fields/],
  ['0*3 0*3 0*3 0*3 0*3 0*4', /3 inputs and has 4/],
  ['2*3 0*3 0*3 0*3 0*3 0*3', /does not have/],
  ['0*3 0*3 0*3 0*3 0*3 00!', /cannot be read/],
  ['0*3 0*3 0*3 0*3 0*3 0*____________', /cannot be read/],
])('the inputs "%s" are refused', (inputs, message) => {
  const file = { ...JSON.parse(play(duel, [[], [], []]).toReplay()), inputs };
  expect(errorOf(() => openReplay(duel, JSON.stringify(file)))).toMatchObject({
    fault: 'damaged',
    message: expect.stringMatching(message),
  });
});

test('one number a tick may be as wide as a safe integer', () => {
  const remember = ({ seen, tick, input }) => seen.fill(input, tick);
  const more = { inputLimit: Number.POSITIVE_INFINITY, encode: (input) => input };
  const rules = rulesOf((world) => ({ seen: defineArray(world, 'seen', Float64Array, 4) }), [remember], more);
  const inputs = [2 ** 32 + 5, 2 ** 31, 2 ** 40 - 1, Number.MAX_SAFE_INTEGER];
  const game = play(rules, inputs);
  expect([...openReplay(rules, game.toReplay()).world.seen]).toEqual(inputs);
  expect(() => game.step(2 ** 53)).toThrow(/below 9007199254740992/);
});

test('inOrder names a system in its own schedule only', () => {
  const [fall, same] = inOrder({ fall: move, move });
  expect([fall.name, move.name, same]).toEqual(['fall', 'move', move]);
});

test('fit rounds and clamps numbers, and leaves what is wrong for step to name', () => {
  const layout = defineInput({ fields: { x: [-5, 320], y: [2, 9], fire: 'button' } });
  expect(layout.fit({ x: 400.2, y: -Infinity, fire: true })).toEqual({ x: 320, y: 2, fire: true });
  expect(layout.fit({ x: -0.3 })).toEqual({ x: 0 });
  const game = startGame(
    defineRules({
      id: 'fit',
      version: 1,
      input: layout,
      systems: [],
      createWorld: ({ seed }) => createWorld({ seed, width: 8, height: 8 }),
    }),
    { seed: 1 },
  );
  expect(() => game.step(layout.fit({ x: Number.NaN }))).toThrow('Input "x" must be a whole number');
  expect(() => game.step(layout.fit({ z: 1 }))).toThrow('no field "z"');
  expect(game.describe()).toEqual({});
});
