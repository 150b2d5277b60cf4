import { addComponent, entityExists, query, removeComponent } from 'bitecs';
import * as engine from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEYFRAME_BUDGET_BYTES } from '../../src/timeline/history/keyframes.ts';

const { createWorld, defineComponent, defineState, despawn, select, extendWorld, spawn, startGame } = engine;

/** Rules that churn entities and components at random, steered by the input. */
const churn = (extra = () => {}, entities = 12) =>
  engine.defineRules({
    id: 'churn',
    version: 1,
    inputLimit: 4,
    encode: (input) => input,
    createWorld({ seed }) {
      const base = createWorld({ seed, width: 16, height: 16, entities });
      extra(base);
      engine.spawnTerrain(base, new engine.Bitmap(10, 10));
      return extendWorld(base, {
        Age: defineComponent(base, 'Age', { born: Int32Array }),
        tally: defineState(base, 'tally', { sum: 0.5, odd: false }),
      });
    },
    systems: [
      (world) => {
        const aged = select(world, [world.Age]);
        const victim = aged[world.random.below(aged.length)];
        if (world.input === 0 && aged.length < 11) world.Age.born[spawn(world, world.Age)] = world.tick;
        if (world.input === 1 && victim) despawn(world, victim);
        if (world.input === 2 && victim)
          (world.Bomb.has[victim] ? removeComponent : addComponent)(world, victim, world.Bomb);
        world.bitmaps[0][world.input === 3 ? 'fillRect' : 'eraseRect'](
          world.random.below(10),
          world.random.below(10),
          2,
          2,
        );
        world.tally.sum += victim ?? 0;
        world.tally.odd = !world.tally.odd;
        world.events.emit('ticked', world.tick);
      },
    ],
    describe: (world) => ({
      ...world.tally,
      aged: [...query(world, [world.Age])].sort().map((entity) => [entity, world.Age.born[entity]]),
      bombs: [...query(world, [world.Bomb])].sort(),
      exists: Array.from({ length: 13 }, (_, entity) => entityExists(world, entity)),
      picture: world.bitmaps[0].toPicture(),
      solid: world.bitmaps[0].count(),
    }),
  });

const play = (rules, inputs) => {
  const game = startGame(rules, { seed: 5 });
  for (const input of inputs) game.step(input);
  return game;
};
const inputs = (length) => fc.array(fc.nat(3), { minLength: length, maxLength: length });

test('a seek restores ids, components, columns, state and bitmaps, and a branch plays as a fresh game would', () => {
  fc.assert(
    fc.property(
      inputs(700),
      fc.array(fc.nat(700), { minLength: 1, maxLength: 4 }),
      inputs(300),
      (first, stops, second) => {
        const game = play(churn(), first);
        const { pixels } = game.world.bitmaps[0];
        for (const tick of stops) {
          game.seek(tick);
          expect(game.describe()).toEqual(play(churn(), first.slice(0, tick)).describe());
        }
        const fresh = play(churn(), [...first.slice(0, game.tick), ...second]);
        for (const input of second) game.step(input);
        expect([game.hash(), game.lastTick, game.toReplay()]).toEqual([fresh.hash(), fresh.tick, fresh.toReplay()]);
        expect(game.world.bitmaps[0].pixels).toBe(pixels);
      },
    ),
    { numRuns: 25 },
  );
});

test('a seek drops events, can go in slices, and refuses a tick that was never played', () => {
  const game = play(churn(), Array(600).fill(0));
  const { total } = game.world.events;
  expect([game.seek(500, 100), game.tick, game.seek(500, 200), game.tick]).toEqual([false, 356, true, 500]);
  expect(game.world.events.total).toBe(total);
  for (const tick of [-1, 601, 0.5, Number.NaN]) expect(() => game.seek(tick)).toThrow(/ticks 0 to 600/);
});

test('the hash follows every part of the state', () => {
  const game = play(churn(), [0, 0, 3]);
  const before = game.hash();
  for (const { name, words, afterWrite } of game.world.registry.parts) {
    words[words.length - 1] ^= 0xff;
    if (name === 'tally.odd') game.world.tally.odd = false;
    else if (!name.startsWith('bitmap')) afterWrite?.();
    expect(game.hash(), name).not.toBe(before);
    words[words.length - 1] ^= name === 'tally.odd' ? 0 : 0xff;
    if (name === 'tally.odd') game.world.tally.odd = true;
    else afterWrite?.();
    expect(game.hash(), name).toBe(before);
  }
});

test('an unused component or a larger capacity leaves recorded hashes valid', () => {
  const larger = churn((world) => defineComponent(world, 'Unused', { value: Float64Array }), 50);
  expect(play(larger, [0, 0, 2, 1]).hash()).toBe(play(churn(), [0, 0, 2, 1]).hash());
});

test('keyframes stay under their budget, and seeks stay exact', () => {
  const heavy = churn((world) => engine.defineArray(world, 'ballast', Uint8Array, 9_000_000));
  const game = play(heavy, Array(777).fill(3));
  const hash = game.hash();
  for (let tick = 0; tick < 4000; tick++) game.step(tick % 4);
  expect(game.keyframeBytes).toBeLessThanOrEqual(KEYFRAME_BUDGET_BYTES);
  expect(game.keyframeBytes).toBeGreaterThan(KEYFRAME_BUDGET_BYTES / 2);
  game.seek(777);
  expect(game.hash()).toBe(hash);
});

test('a reader that falls behind gets the latest 1,024 events, in order', () => {
  const seen = [];
  const { events } = play(churn(), Array(1500).fill(3)).world;
  expect(events.read(0, ({ a }) => seen.push(a))).toBe(1500);
  expect(seen).toEqual(Array.from({ length: 1024 }, (_, i) => 476 + i));
});

test('a reused id starts with clean fields, and a full world says what to change', () => {
  const world = createWorld({ seed: 1, width: 8, height: 8, entities: 2 });
  const [first] = [spawn(world, world.Position), spawn(world)];
  world.Position.x[first] = 7;
  expect(() => spawn(world)).toThrow(/full at 2 entities. Raise "entities"/);
  despawn(world, first);
  expect([spawn(world, world.Position), world.Position.x[first]]).toEqual([first, 0]);
  expect(() => engine.spawnRun(world, { count: 5 })).toThrow(/Raise "rows"/);
  expect(() => defineComponent(world, 'Odd', { component: Uint8Array })).toThrow(/"component"/);
  expect(() => defineComponent(world, 'Position', { x: Uint8Array })).toThrow(/already has/);
  expect(() => createWorld({ seed: 1, width: 5000, height: 8 })).toThrow(/width.*4096/);
});

test('bad options and inputs are named', () => {
  expect(() => startGame(churn(), {})).toThrow(/"seed"/);
  expect(() => startGame(churn(), { seed: 1, size: 4 })).toThrow(/no option "size"/);
  expect(() => play(churn(), [4])).toThrow(/below 4, not 4/);
});

test('angles agree with Math, and are exact on the axes', () => {
  fc.assert(
    fc.property(
      fc.double({ min: -1000, max: 1000, noNaN: true }),
      fc.integer({ min: 1, max: 500 }),
      (degrees, other) => {
        expect(engine.sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
        expect(engine.cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
        expect(engine.atan2Degrees(-other, degrees)).toBeCloseTo((Math.atan2(-other, degrees) * 180) / Math.PI, 10);
      },
    ),
  );
  expect([0, 90, 180, -90].map(engine.sinDegrees)).toEqual([0, 1, 0, -1]);
  expect([engine.atan2Degrees(0, -1), engine.atan2Degrees(1, 0), engine.atan2Degrees(0, 0)]).toEqual([180, 90, 0]);
});
