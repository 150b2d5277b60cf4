import { readFileSync } from 'node:fs';
import * as engine from 'bulwark-engine';
import { siege, siegeBot } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { HEAVIEST_OPTIONS, HEAVIEST_TICKS, heaviestPilot } from '../../../src/games/siege/heaviest-wave.ts';
import { surfaceAt } from '../../../src/games/siege/landscape.ts';
import { dayOfSeed, seedOfTheDay } from '../../../src/games/siege/page/seed-of-the-day.ts';
import { CORE_X, play, start, withoutWaves } from './helpers.ts';
import { randomInput, soak } from './soak.mjs';

test('every field has its level plateau, a lake above a hollow, and sand, and none of it moves before the first shot', () => {
  for (const seed of [2, 3, 4, -5, 20261225]) {
    const game = withoutWaves(start([], { seed }));
    const { ground } = game.world;
    const before = ground.pixels.slice();
    play(game, 90);
    expect(Buffer.compare(before, ground.pixels), `seed ${seed}`).toBe(0);
    expect([-160, 0, 160].map((dx) => surfaceAt(game.world, CORE_X + dx))).toEqual([500, 500, 500]);
    expect(Math.min(ground.count('water'), ground.count('sand'))).toBeGreaterThan(2500);
    const at = ground.pixels.findLastIndex((code) => ground.materialOf(code) === 'water');
    const [x, y] = [at % ground.stride, Math.floor(at / ground.stride)];
    game.step({ dig: [x, y + 10] });
    play(game, 60);
    expect(ground.pixels.findLastIndex((code) => ground.materialOf(code) === 'water')).toBeGreaterThan(
      at + 40 * ground.stride,
    );
  }
});

test('the rules are repeatable, with every enemy, gun and tool in play', () => {
  const tiles = [1024, 512, 128, 16, 2].map((value, i) => [value, 860 + 80 * i]);
  const pilot = (world, random) =>
    world.tick % 20 ? {} : world.tick ? randomInput(siege.describe(world), random) : { proceed: true };
  expect(() =>
    engine.checkDeterminism(siege, { options: { seed: 3, wave: 15, tiles }, ticks: 400, pilot }),
  ).not.toThrow();
}, 120_000);

test('the bot acts at most once a second and gets through the first waves, and its replay verifies', () => {
  const game = start();
  const acted = [];
  play(game, 4200, undefined, (world) => {
    const input = siegeBot(world);
    if (Object.keys(input).length > 0) acted.push(world.tick);
    return input;
  });
  expect(acted.filter((tick, i) => tick - acted[i - 1] < 60)).toEqual([]);
  expect([acted.length > 20, game.describe().wave > 1, game.describe().core.health > 50]).toEqual([true, true, true]);
  expect(engine.openReplay(siege, game.toReplay()).hash()).toBe(game.hash());
});

test.each([
  ['replay-v2-siege.json', 1536, 1302],
  // Six waves from the start, with sand and digs among the crawlers.
  ['replay-v2-siege-opening.json', 12_600, 4656],
])('%s, which was recorded under version 1 of the rules, still verifies', (name, tick, score) => {
  const game = engine.openReplay(siege, readFileSync(`tests/fixtures/${name}`, 'utf8'));
  expect([game.tick, game.describe().score]).toEqual([tick, score]);
});

test('random play raises no error, and nothing sticks', () => {
  expect(soak({ ...engine, siege }, { seed: 8, wave: 6, tiles: [[256, 960]] }, 5000).wave).toBeGreaterThan(6);
});

test('the heaviest wave is as heavy as it is said to be, and its save is small', () => {
  const game = engine.startGame(siege, HEAVIEST_OPTIONS);
  play(game, HEAVIEST_TICKS.first, undefined, heaviestPilot);
  const isLight = () => game.describe().projectiles < 5000 || game.describe().enemies < 500;
  play(game, HEAVIEST_TICKS.last - HEAVIEST_TICKS.first, isLight, heaviestPilot);
  expect([game.tick, game.world.ground.atRest, game.save().length < 200_000]).toEqual([
    HEAVIEST_TICKS.last,
    false,
    true,
  ]);
  expect(engine.resumeGame(siege, game.save()).hash()).toBe(game.hash());
});

test("a day's seed spells its date, and no other number does", () => {
  expect(seedOfTheDay(new Date(2026, 11, 25, 23, 59))).toBe(20261225);
  expect([20261225, 20260230, 1, 19991231].map((seed) => dayOfSeed(seed)?.getDate())).toEqual([
    25,
    undefined,
    undefined,
    undefined,
  ]);
});
