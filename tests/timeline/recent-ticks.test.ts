import { Bitmap, defineArray, spawnTerrain, startGame } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { play, rulesOf } from '../small-games.ts';

const TICK_MIB = 4;

/** Each adds 4 MiB to a snapshot on every tick. */
const HEAVY = {
  arrays: [(world) => void defineArray(world, 'heap', Uint8Array, TICK_MIB << 20), () => {}],
  ground: [
    (world) => void spawnTerrain(world, new Bitmap(2048, 2048)),
    ({ bitmaps: [ground], tick }) => {
      for (let x = tick % 64; x < 2048; x += 64) ground.fillRect(x, tick >> 6, 1, 2048 - 64 * (tick >> 6));
      for (let y = 0; y < 2048; y += 64) ground.eraseRect(0, y + (tick % 64), 2048, 1);
    },
  ],
};

test.each(Object.keys(HEAVY))('keepRecent keeps only the latest ticks whose %s fit its budget', (kind) => {
  const [setUp, change] = HEAVY[kind];
  let ticksRun = 0;
  const game = startGame(rulesOf(setUp, [change, () => ticksRun++]), { seed: 1 });
  game.keepRecent(3600);
  play(game.rules, Array(70).fill(0), game);
  const hash = game.hash();
  while (ticksRun === 70 && game.tick > 0) game.seek(game.tick - 1);
  const keptMiB = TICK_MIB * (70 - game.tick);
  expect([keptMiB > 128, keptMiB <= 256]).toEqual([true, true]);

  // The chunks that were given back are made again when they are next needed.
  game.keepRecent(0);
  game.keepRecent(4);
  for (const tick of [70, 67, 70]) game.seek(tick);
  expect(game.hash()).toBe(hash);
});
