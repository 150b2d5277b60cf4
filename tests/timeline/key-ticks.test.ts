// A large world's hash is spread over ticks. It must be what hashing on the spot gives, whatever happens meanwhile.
import {
  addTerrain,
  Bitmap,
  defineArray,
  definePool,
  openReplay,
  resumeGame,
  spawnTerrain,
  startGame,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesOf } from '../small-games.ts';

function change({ random, input, ballast, ground, terrain, pool }) {
  ballast[random.below(ballast.length)] += 1 + input;
  ground[input ? 'fillCircle' : 'eraseCircle'](random.below(201), random.below(150), 4);
  terrain.fillRect(random.below(200), random.below(70), 1, 1, input ? 'rock' : null);
  if (pool.isFull) pool.release(random.below(pool.count));
  else pool.emit(random.below(99), 1, 2, 3, 0);
}

const large = (words) =>
  rulesOf(
    (world) => {
      const ground = new Bitmap(201, 150);
      ground.fillRect(64, 64, 64, 64);
      spawnTerrain(world, ground);
      const terrain = addTerrain(world, { width: 200, height: 70, materials: { rock: { color: 1 } } });
      const pool = definePool(world, 'pool', { capacity: 700 });
      return { ground, terrain, pool, ballast: defineArray(world, 'ballast', Int32Array, words) };
    },
    [change],
    { settings: { rows: 900 } },
  );

test('a spread hash is the hash of its tick, through seeks, cuts and saves', () => {
  const rules = large(40_000);
  const action = fc.record({ back: fc.nat(300), ticks: fc.nat(400), input: fc.nat(1), saves: fc.boolean() });
  let spread = 0;
  fc.assert(
    fc.property(fc.array(action, { minLength: 2, maxLength: 5 }), (actions) => {
      let game = startGame(rules, { seed: 1 });
      const expected = [game.hash()];
      for (const { back, ticks, input, saves } of actions) {
        game.seek(Math.max(game.tick - back, 0));
        game.cut();
        expected.length = Math.floor(game.tick / 256) + 1;
        for (let i = 0; i < ticks; i++) {
          game.step(input);
          if (game.tick % 256 === 0) expected.push(game.hash());
        }
        spread += expected.length - game.log.knownHashes.length;
        if (saves) game = resumeGame(rules, game.save());
      }
      expect(game.log.hashes).toEqual(expected);
      expect(openReplay(rules, game.toReplay()).hash()).toBe(game.hash());
    }),
    { numRuns: 25, seed: 1 },
  );
  expect(spread).toBeGreaterThan(5);
});

test('a world too large for a second keyframe is hashed over the following ticks too', () => {
  const game = startGame(large(9_000_000), { seed: 1 });
  while (game.tick < 256) game.step(0);
  const [hash, bytes] = [game.hash(), game.keyframeBytes];
  while (game.tick < 300) game.step(0);
  expect(game.log.knownHashes).toHaveLength(1);
  while (game.tick < 500) game.step(0);
  expect([game.log.knownHashes[1], game.keyframeBytes]).toEqual([hash, bytes]);
});
