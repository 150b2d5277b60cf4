// A terrain in a running game: projectiles, rewinding, hashes and saves.
import {
  addTerrain,
  Bitmap,
  checkDeterminism,
  collidePixels,
  createWorld,
  definePool,
  defineRules,
  dropLoosePieces,
  erode,
  extendWorld,
  flowTerrain,
  move,
  openReplay,
  resumeGame,
  startGame,
} from 'bulwark-engine';
import { expect, test } from 'vitest';
import { areCountsTrue, materials, pictureOf, scatterMatter, terrainFrom } from './matter.ts';

function quarry({ version = 1, ...options } = {}) {
  return defineRules({
    id: 'quarry',
    version,
    inputLimit: 200,
    encode: (x = 0) => x,
    createWorld({ seed }) {
      const world = createWorld({ seed, width: 200, height: 150 });
      const terrain = addTerrain(world, { materials, ...options });
      scatterMatter(terrain, seed);
      terrain.fillRect(15, 35, 170, 60, null);
      terrain.fillRect(20, 40, 160, 20, 'earth');
      return extendWorld(world, { terrain });
    },
    systems: [
      function dig({ terrain, input, random, tick }) {
        if (input > 0 && tick % 4 === 0) terrain.blast(input, random.below(150), 9, 2, { scorch: 2 });
        if (input > 0 && tick % 9 === 0)
          terrain.fillCircle(input, 9, 3, { material: 'sand', color: random.below(1 << 24) });
        if (input > 0 && tick % 31 === 0) terrain.fillCircle(input, 30, 9, { material: 'earth', color: tick });
      },
      flowTerrain,
      dropLoosePieces,
    ],
    describe: ({ terrain }) => ({ sand: terrain.count('sand') }),
  });
}

function played(rules, ticks) {
  const game = startGame(rules, { seed: 3 });
  for (let tick = 0; tick < ticks; tick++) game.step((tick * 37) % 200);
  return game;
}

test('rewinds, rollbacks and a save in the middle repeat the game', () => {
  expect(() => checkDeterminism(quarry(), { options: { seed: 1 }, ticks: 200 })).not.toThrow();
});

test('a seek and a save give back every pixel, colour and count, with either twin', () => {
  const game = played(quarry(), 6);
  const { terrain } = game.world;
  const looks = (of) => [Buffer.from(of.pixels).toString('hex'), [...of.palette], of.pieces, of.count()];
  const [before, hash, save] = [looks(terrain), game.hash(), game.save()];
  expect(terrain.pieces.length).toBeGreaterThan(0);
  game.keepRecent(8);
  const again = resumeGame(quarry({ simd: false }), save);
  expect([looks(again.world.terrain), again.hash()]).toEqual([before, hash]);
  for (let tick = 0; tick < 8; tick++) for (const each of [game, again]) each.step(100);
  expect(again.hash()).toBe(game.hash());
  game.seek(6);
  expect([looks(terrain), game.hash(), areCountsTrue(terrain)]).toEqual([before, hash, true]);
  terrain.fillRect(0, 0, 1, 1, { material: 'rock', color: 1 });
  expect(game.hash()).not.toBe(hash);
});

test('a replay made with the kernel verifies without it', () => {
  const game = played(quarry(), 300);
  const replay = openReplay(quarry({ simd: false }), game.toReplay());
  expect(replay.hash()).toBe(game.hash());
});

test('a save of a terrain with other materials is refused by name', () => {
  const other = quarry({ version: 2, materials: { ...materials, acid: { color: 1, flow: 'liquid' } } });
  expect(() => resumeGame(other, played(quarry(), 3).save())).toThrow('another size or other materials');
});

test('a snapshot, a restore and a hash read only the chunks that changed', () => {
  const rules = defineRules({
    ...quarry(),
    createWorld({ seed }) {
      const world = createWorld({ seed, width: 1024, height: 1024 });
      const terrain = addTerrain(world, { materials });
      terrain.fillRect(0, 0, 1024, 1024, 'earth');
      return extendWorld(world, { terrain });
    },
    systems: [({ terrain, tick }) => void terrain.blast(100 + 64 * tick, 100, 5, 2)],
  });
  const game = startGame(rules, { seed: 1 });
  game.keepRecent(2);
  expect(game.save().length).toBeLessThan(5000);
  game.hash();
  const { pixels } = game.world.terrain;
  const straight = startGame(rules, { seed: 1 });
  // A write that goes round the methods shows whether its chunk is read.
  pixels[0] = 0;
  for (const each of [game, straight]) each.step(0);
  expect(game.hash()).toBe(straight.hash());
  for (const each of [game, straight]) each.seek(0);
  expect([game.hash(), pixels[0]]).toEqual([straight.hash(), 0]);
});

test('a terrain’s place in world.bitmaps takes every write that a bitmap does', () => {
  const { world, terrain } = terrainFrom(['.....', '#sw.b']);
  const [solids] = world.bitmaps;
  expect(solids.fillRect(0, 1, 5, 1)).toBe(2);
  expect(solids.stamp(Bitmap.fromPicture(['#.#']), 1, 0)).toBe(2);
  expect(pictureOf(terrain)).toEqual(['.e.e.', '#seeb']);
  solids.load(new Uint8Array(solids.pixels.length).fill(1, 0, 2));
  expect([pictureOf(terrain), areCountsTrue(terrain)]).toEqual([['ee...', '#....'], true]);
});

test.each([1, 600])('%i projectiles pass through liquid, and erode a moving terrain but not its rock', (count) => {
  const world = createWorld({ seed: 1, width: 64, height: 64, rows: 600, masks: [Bitmap.circle(0), Bitmap.circle(1)] });
  const terrain = addTerrain(world, { width: 20, height: 20, materials, open: true });
  for (const [y, name] of ['water', 'earth', 'rock'].entries()) terrain.fillRect(0, y, 20, 1, name);
  const shots = definePool(world, 'shots', { capacity: 600 }, world.Projectile);
  world.Projectile.crater[shots.entity] = 1;
  [world.Projectile.craterX[shots.entity], world.Projectile.craterY[shots.entity]] = [-1, -1];
  [world.Position.x[terrain.entity], world.Position.y[terrain.entity]] = [30, 30];
  for (let i = 0; i < count; i++) shots.emit(32, 20, 0, 15, 0);
  for (const system of [move, collidePixels, erode]) system(world);
  const { contacts } = world;
  expect([contacts.count, contacts.target[0], contacts.pixelX[0], contacts.pixelY[0]]).toEqual([
    count,
    terrain.entity,
    32,
    31,
  ]);
  expect(
    pictureOf(terrain)
      .slice(0, 3)
      .map((row) => row.slice(0, 5)),
  ).toEqual(['wwwww', 'e...e', '#####']);
  expect(terrain.count('earth')).toBe(17);
});
