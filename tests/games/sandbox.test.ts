import { readFileSync } from 'node:fs';
import { checkDeterminism, openReplay, resumeGame, select, startGame } from 'bulwark-engine';
import { sandbox } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { isProp, TOOLS } from '../../src/games/sandbox/use-tool.ts';

const use = (tool, x, y, size = 1) => ({ tool: TOOLS.indexOf(tool), x, y, size, use: true });
const play = (game, ticks, input = {}) => Array.from({ length: ticks }, () => game.step(input));

test.each(TOOLS.filter((tool) => !['dig', 'blast', 'wind', 'fire', 'spring', 'seed'].includes(tool) && !isProp(tool)))(
  '%s can be put in and dug out',
  (material) => {
    const game = startGame(sandbox, { seed: 1, scene: 'empty' });
    game.step(use(material, 100, 100));
    const { [material]: count, ...others } = game.describe().counts;
    expect([count > 10, Math.max(...Object.values(others))]).toEqual([true, 0]);
    game.step(use('dig', 100, 100, 2));
    expect(game.describe().counts[material]).toBe(0);
  },
);

test('a quick stroke leaves no gap, and a blast leaves steel', () => {
  const game = startGame(sandbox, { seed: 1, scene: 'empty' });
  for (const input of [use('steel', 50, 200), use('steel', 700, 200), {}, use('stone', 300, 190)]) game.step(input);
  const { steel } = game.describe().counts;
  for (const input of [{}, use('blast', 300, 190)]) game.step(input);
  expect(game.world.terrain.materialAt(400, 200)).toBe('steel');
  expect(game.describe().counts).toMatchObject({ steel, stone: 0 });
});

test.each([false, true])(
  'the valley comes to rest with nothing lost, and its tower falls when cut (tall: %s)',
  (tall) => {
    const game = startGame(sandbox, { seed: 2, tall });
    const { terrain, width, height } = game.world;
    const { counts } = game.describe();
    play(game, 2500);
    expect(game.describe()).toEqual({ counts, atRest: true });
    game.step(use('dig', Math.floor(0.84 * width), height - 190));
    play(game, 8);
    expect(terrain.pieces.length).toBe(1);
  },
);

test('fire sets off the hut, a seed flowers, wind throws sand, and a drain swallows what a spring gives', () => {
  const valley = startGame(sandbox, { seed: 2 });
  const heard = [];
  valley.step(use('fire', 399, 232));
  play(valley, 60);
  valley.world.events.read(0, ({ type }) => heard.push(type));
  expect(heard).toContain('blasted');

  const game = startGame(sandbox, { seed: 1, scene: 'empty' });
  const { terrain } = game.world;
  const stroke = (tool, x, y, ticks = 1) => play(game, ticks, use(tool, x, y)) && game.step({});
  stroke('earth', 100, 380);
  stroke('seed', 100, 360, 30);
  stroke('sand', 300, 375, 30);
  play(game, 500);
  expect(game.describe().counts.plant).toBeGreaterThan(40);
  const { sand } = game.describe().counts;
  stroke('wind', 300, 375, 3);
  expect([terrain.spray.count > 20, terrain.count('sand')]).toEqual([true, sand]);
  stroke('spring', 600, 360);
  play(game, 100);
  const { water } = game.describe().counts;
  stroke('dig', 600, 360);
  for (let x = 560; x < 650; x += 20) stroke('drain', x, 383);
  play(game, 300);
  expect([water > 200, terrain.count('water') < water / 2]).toEqual([true, true]);
});

test('a rope hangs a barrel and holds a plank, a tap pins, and digging cuts and removes', () => {
  const game = startGame(sandbox, { seed: 1, scene: 'empty' });
  const { world } = game;
  const { Rigid, Joint } = world.props;
  const strokes = (...inputs) => [...inputs, {}].map((input) => game.step(input));
  const heights = () => select(world, [Rigid]).map((body) => Math.round(world.Position.y[body] / 10));
  strokes(use('rope', 100, 20), use('rope', 100, 108));
  strokes(use('plank', 300, 103));
  strokes(use('rope', 300, 103));
  strokes(use('barrel', 500, 100));
  play(game, 200);
  expect([heights(), select(world, [Joint]).length]).toEqual([[10, 10, 37], 2]);
  strokes(use('dig', 100, 50), use('dig', 100, 50));
  strokes(use('dig', 300, 103));
  play(game, 200);
  expect([heights(), select(world, [Joint]).length]).toEqual([[37, 37], 0]);
});

test('past their limits, the oldest barrels and ropes make room', () => {
  const game = startGame(sandbox, { seed: 1, scene: 'empty' });
  for (let i = 0; i < 150; i++) {
    const x = 20 + ((i * 53) % 720);
    for (const input of [use('rope', x, 5, 0), use('rope', x, 20 + 30 * (i % 7), 0), { size: 0 }]) game.step(input);
  }
  const { Rigid, Joint } = game.world.props;
  expect([Rigid, Joint].map((kind) => select(game.world, [kind]).length)).toEqual([100, 40]);
});

test('40% of the avalanche is sand and water in the air, at the start and later', () => {
  const game = startGame(sandbox, { seed: 1, scene: 'avalanche' });
  const { pixels, stride, width, height } = game.world.terrain;
  for (const ticks of [0, 400]) {
    play(game, ticks);
    // A pixel with a gap anywhere below it falls in the next tick.
    let falling = 0;
    for (let x = 0; x < width; x++) {
      let y = height - 1;
      while (y >= 0 && pixels[y * stride + x] !== 0) y--;
      for (; y >= 0; y--) if (pixels[y * stride + x] !== 0) falling++;
    }
    expect(falling / (width * height)).toBeGreaterThanOrEqual(0.4);
  }
});

test('random play is deterministic, and its replay verifies', () => {
  const pilot = (_, random) => ({
    ...use(TOOLS[random.below(TOOLS.length)], random.below(800), random.below(400)),
    use: random.below(4) === 0,
  });
  checkDeterminism(sandbox, { options: { seed: 3 }, ticks: 150, pilot });
  const game = startGame(sandbox, { seed: 3 });
  play(game, 40, use('blast', 640, 230, 2));
  expect(openReplay(sandbox, game.toReplay()).hash()).toBe(game.hash());
});

test('each seat has a stroke of its own', () => {
  const game = startGame(sandbox, { seed: 1, scene: 'empty' });
  const steel = { tool: TOOLS.indexOf('steel'), use: true };
  for (const y of [100, 200]) game.step([{ ...steel, x: 100, y }, null, { ...steel, x: 600, y }]);
  const { terrain } = game.world;
  expect([100, 350, 600].map((x) => terrain.materialAt(x, 150))).toEqual(['steel', null, 'steel']);
});

test('the released replay and save of its rules for one player open whole', () => {
  const [replay, save] = ['replay', 'save'].map((kind) =>
    readFileSync(`tests/fixtures/release-2/${kind}-sandbox.json`, 'utf8'),
  );
  const resumed = resumeGame(sandbox, save);
  expect([openReplay(sandbox, replay).toReplay(), resumed.toReplay()]).toEqual([replay, replay]);
  expect(resumed.step({ x: 9, y: 9, use: true })).toBe(true);
});
