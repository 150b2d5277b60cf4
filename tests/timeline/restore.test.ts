// Every way back to a tick must give what a new game gives that only ever went forwards.
import { addComponent, getAllEntities, Not, query, removeComponent } from 'bitecs';
import {
  Bitmap,
  defineArray,
  defineComponent,
  definePool,
  defineState,
  despawn,
  openReplay,
  Random,
  resumeGame,
  select,
  spawn,
  spawnRun,
  spawnTerrain,
  startGame,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEYFRAME_BUDGET_BYTES } from '../../src/timeline/history/keyframes.ts';
import { duel, duelInput, pad } from '../duel.mjs';
import { errorOf, play, rulesOf } from '../small-games.ts';

const FAILS = 9;
let ticksRun = 0;

function change(world) {
  const { random, input, ground, Age, pools, Run } = world;
  const pick = (ids) => ids[random.below(ids.length)];
  const pool = pick(pools);
  const [aged, run] = [pick(select(world, [Age])), pick(select(world, [Run, world.Bullet]))];
  ticksRun++;
  world.tally.sum += input + (aged ?? 0);
  world.events.emit('changed');
  ground[pick(['fillCircle', 'eraseCircle'])](random.below(150), random.below(140), random.below(50));
  for (let i = 0; i < 40 && input === 0 && select(world, []).length < 500; i++)
    Age.born[spawn(world, Age)] = world.tick;
  for (let i = 0; i < 30 && input === 1; i++) despawn(world, pick(select(world, [Age])) ?? 0);
  if (input === 2 && aged) (world.Bomb.has[aged] ? removeComponent : addComponent)(world, aged, world.Bomb);
  for (let i = 0; i < 3 && input === 3 && !pool.isFull; i++) pool.odd[pool.emit(world.tick, 1, 2, 3, 4)] = 7;
  for (let i = 0; i < 2 && input === 4 && pool.count > 0; i++) pool.release(random.below(pool.count));
  if (input === 5 && run) despawn(world, run);
  if (input === 6 && select(world, [Run]).length < 5) {
    world.Sprite.frame[Run.first[spawnRun(world, { count: 1 + random.below(9) }, world.Bullet)]] = 9;
  }
  if (input === 7) ground.load(ground.pixels.map((pixel, i) => (i % ground.stride < ground.width ? 255 - pixel : 0)));
  if (input === FAILS) throw new Error('The system failed.');
}

const everything = rulesOf(
  (world) => {
    const ground = new Bitmap(150, 140);
    spawnTerrain(world, ground);
    const pools = [5, 7].map((capacity) =>
      definePool(world, `pool${capacity}`, { capacity, fields: { odd: Uint8Array } }),
    );
    const Age = defineComponent(world, 'Age', { born: Int16Array });
    return { ground, pools, Age, tally: defineState(world, 'tally', { sum: 0.5 }) };
  },
  [change],
  { settings: { entities: 601, rows: 70 } },
);

/** Whole columns and all that is derived from them, read without the engine's snapshots or hashes. */
function observe({ world, tick }) {
  const { registry, ground, Age, Bomb, Run } = world;
  const sorted = (ids) => [...ids].sort((a, b) => a - b).join();
  const text = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString('latin1');
  return {
    parts: registry.parts.filter(({ beforeRead }) => !beforeRead).map(({ name, words }) => name + text(words)),
    values: [tick, world.input, world.tally.sum, registry.usedRows, ground.count(), text(ground.cells)],
    bitecs: [sorted(getAllEntities(world)), sorted(query(world, [Age, Not(Bomb)])), sorted(query(world, [Run]))],
    selected: select(world, [Age, Not(Bomb)]).join(),
  };
}

test('seeks, rollbacks, branches, saves and failed ticks all agree with a game that only went forwards', () => {
  const action = fc.tuple(
    fc.constantFrom('play', 'play', 'seek', 'back', 'keep', 'resume', 'fail', 'advance'),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.nat(), fc.array(action, { minLength: 12, maxLength: 20 }), (seed, actions) => {
      const random = new Random(seed);
      let game = startGame(everything, { seed: 5 });
      let inputs = [];
      const seen = [observe(game)];
      for (const [name, dice] of actions) {
        if (name === 'play') {
          const more = Array.from({ length: 1 + (dice % (dice % 4 ? 12 : 270)) }, () => random.below(FAILS));
          inputs = [...inputs.slice(0, game.tick), ...more];
          play(everything, more, game);
          const fresh = startGame(everything, { seed: 5 });
          for (const [tick, input] of inputs.entries()) {
            fresh.step(input);
            if (tick >= inputs.length - more.length) seen[tick + 1] = observe(fresh);
          }
          expect(game.toReplay()).toBe(fresh.toReplay());
        }
        if (name === 'seek') game.seek(dice % (game.lastTick + 1));
        if (name === 'back') game.seek(Math.max(game.tick - (dice % 10), 0));
        if (name === 'keep') game.keepRecent(dice % 10);
        if (name === 'resume') game = resumeGame(everything, game.save());
        if (name === 'fail') expect(() => game.step(FAILS)).toThrow('The system failed.');
        if (name === 'advance') game.advance();
        expect([observe(game), game.lastTick]).toEqual([seen[game.tick], inputs.length]);
      }
    }),
    { numRuns: 30 },
  );
});

test('a seek to any of the recent ticks runs no tick, also after a long seek, and so does a resume', () => {
  const game = play(everything, Array(300).fill(3));
  game.keepRecent(8);
  play(everything, Array(20).fill(4), game);
  game.seek(100);
  const before = ticksRun;
  for (const tick of [99, 92, 312, 320, 313, 319]) game.seek(tick);
  const resumed = resumeGame(everything, game.save());
  expect([ticksRun, resumed.tick, resumed.hash()]).toEqual([before, 319, game.hash()]);
  game.keepRecent(0);
  game.seek(318);
  expect(ticksRun).toBe(before + 318 - 256);
  for (const ticks of [-1, 0.5, 1e6]) expect(() => game.keepRecent(ticks)).toThrow(/keepRecent.*0 to 3600/);
});

const cratering = (side, radius) =>
  rulesOf(
    (world) => {
      const ground = new Bitmap(side, side);
      ground.fillRect(0, 0, side, side);
      spawnTerrain(world, ground);
    },
    [
      ({ bitmaps, input, tick }) =>
        input ? bitmaps[0].eraseRect(0, 0, 1, 1) : bitmaps[0].eraseCircle(1000 + tick, 2000, radius),
    ],
  );

test('a step back marks only the crater as changed, and keyframes share the rest', () => {
  const game = play(cratering(4096, 10), Array(1024).fill(1));
  game.keepRecent(2);
  game.step(0);
  const watcher = game.world.bitmaps[0].watch();
  const rects = [];
  game.seek(1024);
  watcher.take((...rect) => rects.push(rect));
  expect(rects).toEqual([[2008, 1990, 32, 21]]);
  expect(game.keyframeBytes).toBeLessThan(200_000);
});

test('keyframes of a bitmap that changes all over stay under their budget', () => {
  const scribble = ({ bitmaps, tick }) => {
    for (let i = 0; i < 16; i++)
      bitmaps[0].fillRect(64 * (tick % 64) + (tick >> 8), 64 * (16 * ((tick >> 6) % 4) + i), 1, 1);
  };
  const rules = rulesOf((world) => void spawnTerrain(world, new Bitmap(4096, 4096)), [scribble]);
  const game = play(rules, Array(1800).fill(0));
  expect(game.keyframeBytes).toBeLessThanOrEqual(KEYFRAME_BUDGET_BYTES);
  game.seek(1300);
  expect(game.world.bitmaps[0].count()).toBe(16 * 1300);
});

test('two peers that guess each other’s input and roll back end in one state', () => {
  const random = new Random(2);
  const inputs = Array.from({ length: 600 }, () => duelInput(random));
  const peers = [0, 1].map((local) => {
    const game = startGame(duel, { seed: 5 });
    game.keepRecent(8);
    for (let now = 0; now < inputs.length + 6; now++) {
      if (now < inputs.length) game.step(inputs[now].with(1 - local, {}));
      const late = now - 6;
      if (late < 0) continue;
      const again = Array.from({ length: game.tick - late }, (_, i) => pad.at(game, late + i));
      again[0][1 - local] = inputs[late][1 - local];
      game.seek(late);
      play(duel, again, game);
    }
    return game;
  });
  const straight = play(duel, inputs);
  expect(peers.map((game) => game.toReplay())).toEqual([straight.toReplay(), straight.toReplay()]);
  expect(Math.min(...straight.describe().deaths)).toBeGreaterThan(0);
});

test('a failed tick takes its events with it, keeps what followed, and leaves a replay that verifies', () => {
  const game = play(everything, Array(300).fill(0));
  game.seek(280);
  const { total } = game.world.events;
  expect(() => game.step(FAILS)).toThrow('The system failed.');
  expect([game.tick, game.lastTick, game.world.events.total]).toEqual([280, 300, total]);
  play(everything, [1, 2, 3], game);
  expect(openReplay(everything, game.toReplay()).hash()).toBe(game.hash());
});

test('a tick is undone even if its system goes on throwing for a while', () => {
  let broken = false;
  const count = ({ counts }) => {
    counts[0]++;
    if (broken) throw new Error('Broken.');
  };
  const rules = rulesOf((world) => ({ counts: defineArray(world, 'counts', Int32Array, 1) }), [count]);
  const game = play(rules, Array(10).fill(0));
  broken = true;
  for (const work of [() => game.step(0), () => game.step(0), () => game.seek(4)]) expect(work).toThrow('Broken.');
  expect([game.tick, game.lastTick]).toEqual([0, 10]);
  broken = false;
  game.seek(10);
  broken = true;
  expect(() => game.step(0)).toThrow('Broken.');
  broken = false;
  expect([game.tick, game.step(0), game.world.counts[0]]).toEqual([10, true, 11]);
});

test('a seek compares the hashes that it passes, and the last tick’s', () => {
  let calls = 0;
  const drifting = rulesOf(
    (world) => ({ sums: defineArray(world, 'sums', Int32Array, 1) }),
    [({ sums }) => sums.fill(calls++)],
  );
  const game = play(drifting, Array(300).fill(0));
  game.seek(250);
  const advanceAll = () => {
    while (game.advance());
  };
  expect(errorOf(advanceAll)).toMatchObject({ name: 'DeterminismError', tick: 256 });
  expect(errorOf(() => game.seek(300))).toMatchObject({
    tick: 300,
    message: expect.stringMatching(/checkDeterminism/),
  });
  expect(errorOf(() => openReplay(drifting, game.toReplay())).message).toMatch(/may have changed.*unrepeatable/);
});

test('what createWorld wrote beyond the ids and rows in use is state all the same', () => {
  const fill = ({ Position }) => void Position.x.fill(3);
  const rules = rulesOf(fill, [({ Position }) => Position.x.fill(4)], { settings: { entities: 999, rows: 9 } });
  const game = play(rules, [0]);
  game.seek(0);
  expect(new Set(game.world.Position.x)).toEqual(new Set([3]));
});
