// Matter with speed: falls, waves, jets and splashes.
import * as engine from 'bulwark-engine';
import { expect, test } from 'vitest';
import { playCave } from './caves.mjs';
import { areCountsTrue, emptyTerrain, materials, settle } from './matter.ts';

const { flowTerrain } = engine;
const run = ({ world }, ticks) => {
  for (let tick = 0; tick < ticks; tick++) flowTerrain(world);
};
const depthAt = (terrain, x, name) => {
  let depth = 0;
  for (let y = 0; y < terrain.height; y++) depth += terrain.materialAt(x, y) === name;
  return depth;
};
const spreadOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);
const flying = ({ spray }, column) => [...spray[column].subarray(0, spray.count)];

test.each([
  [800, 400, 0, 200, 300],
  [800, 400, 600, 200, 300],
  [500, 300, 0, 150, 200],
])('a dam in %ix%i breaks as a wave that climbs the far wall, and rests', (width, height, left, wide, high) => {
  const made = emptyTerrain(width, height);
  const { terrain } = made;
  terrain.fillRect(left, height - high, wide, high, 'water');
  const level = (wide * high) / width;
  let [tick, cliff, climbed] = [0, 0, 0];
  const ticks = settle(made, () => {
    if (++tick < 120 || tick % 10 !== 0) return;
    const depths = Array.from({ length: width / 4 }, (_, i) => depthAt(terrain, 4 * i, 'water'));
    for (let i = 0; i < depths.length - 10; i++) cliff = Math.max(cliff, spreadOf(depths.slice(i, i + 11)));
    climbed = Math.max(climbed, depths.at(left === 0 ? -1 : 0));
  });
  expect([ticks < 700, cliff < 100, climbed > 1.5 * level]).toEqual([true, true, true]);
  for (const x of [0, width / 2, width - 1])
    expect(Math.abs(depthAt(terrain, x, 'water') - level)).toBeLessThanOrEqual(1);
});

test.each(['sand', 'water'])('a ball of %s falls 700 px faster and faster, and loosens', (name) => {
  const made = emptyTerrain(300, 760);
  const { terrain } = made;
  const pixels = terrain.fillCircle(130, 30, 30, name);
  const middles = [30, 30, 30].map((ticks) => {
    run(made, ticks);
    expect([terrain.spray.count, terrain.count(name), terrain.atRest]).toEqual([pixels, pixels, false]);
    return flying(terrain, 'y').reduce((sum, y) => sum + y) / pixels;
  });
  expect(middles[2] - middles[1]).toBeGreaterThan(1.4 * (middles[1] - middles[0]));
  expect(spreadOf(flying(terrain, 'y'))).toBeGreaterThan(80);
  run(made, 35);
  expect([terrain.materialAt(130, 759), terrain.spray.count < pixels / 2]).toEqual([name, true]);
});

test('a hole jets in an arc, which shortens as the tank drains', () => {
  const made = emptyTerrain(600, 400, { open: { bottom: true } });
  const { terrain } = made;
  terrain.fillRect(0, 0, 61, 301, 'rock');
  terrain.fillRect(0, 20, 60, 280, 'water');
  terrain.fillRect(60, 290, 1, 4, null);
  const reaches = [90, 1000].map((ticks) => {
    run(made, ticks);
    return Math.max(...flying(terrain, 'x')) - 60;
  });
  expect(reaches[0]).toBeGreaterThan(120);
  expect(reaches[1]).toBeLessThan(0.7 * reaches[0]);
});

test('what lands in water splashes, and sinks', () => {
  const made = emptyTerrain(300, 300);
  const { terrain } = made;
  terrain.fillRect(0, 240, 300, 60, 'water');
  terrain.fillCircle(150, 20, 12, 'sand');
  let splashed = 0;
  settle(made, () => {
    splashed = Math.max(
      splashed,
      flying(terrain, 'code').filter((code) => terrain.materialOf(code) === 'water').length,
    );
  });
  expect([splashed > 50, terrain.materialAt(150, 299), terrain.materialAt(150, 245)]).toEqual([true, 'sand', 'water']);
});

test.each([40, 100])('%i px of oil on one arm of a U are balanced by weight', (oil) => {
  const made = emptyTerrain(200, 250);
  const { terrain } = made;
  terrain.fillRect(0, 0, 200, 250, 'rock');
  terrain.fillRect(20, 230, 160, 10, 'water');
  for (const x of [20, 160]) {
    terrain.fillRect(x, 0, 20, 150, null);
    terrain.fillRect(x, 150, 20, 80, 'water');
  }
  terrain.fillRect(20, 150 - oil, 20, oil, 'oil');
  settle(made);
  expect(Math.abs(depthAt(terrain, 170, 'water') - depthAt(terrain, 30, 'water') - 0.8 * oil)).toBeLessThanOrEqual(2);
});

test.each([0, 7, 15])('16 tubes that are joined below come level, when number %i is fuller', (fuller) => {
  const made = emptyTerrain(640, 380);
  const { terrain } = made;
  terrain.fillRect(0, 0, 640, 380, 'rock');
  terrain.fillRect(10, 370, 608, 4, 'water');
  const lefts = Array.from({ length: 16 }, (_, i) => 10 + 40 * i);
  for (const [i, x] of lefts.entries()) {
    terrain.fillRect(x, 0, 8, 370, 'water');
    terrain.fillRect(x, 0, 8, i === fuller ? 10 : 70, null);
  }
  settle(made);
  expect(spreadOf(lefts.map((x) => depthAt(terrain, x + 4, 'water')))).toBeLessThanOrEqual(1);
});

test.each([1.5, 2.4, 8])('water that runs off a slope of %d is a trickle, with no line in mid-air', (slope) => {
  const made = emptyTerrain(400, 200);
  const { terrain } = made;
  for (let x = 0; x < 180; x++) terrain.fillRect(x, 30 + Math.max(x - 130, 0) * slope, 1, 200, 'rock');
  terrain.fillRect(10, 29, 120, 1, 'water');
  let longest = 0;
  settle(made, () => {
    for (let y = 0; y < 199; y++) {
      for (let x = 0, line = 0; x < 400; x++) {
        const at = y * terrain.stride + x;
        line =
          terrain.materialOf(terrain.pixels[at]) === 'water' && terrain.pixels[at + terrain.stride] === 0
            ? line + 1
            : 0;
        longest = Math.max(longest, line);
      }
    }
  });
  expect([longest <= 4, terrain.materialAt(70, 29)]).toEqual([true, null]);
});

test('a thick liquid spreads more slowly, and ends as level', () => {
  const reaches = [0, 0.8].map((viscosity) => {
    const made = emptyTerrain(400, 80, { materials: { ...materials, water: { ...materials.water, viscosity } } });
    made.terrain.fillRect(0, 20, 40, 60, 'water');
    run(made, 60);
    const reach = Array.from({ length: 400 }, (_, x) => depthAt(made.terrain, x, 'water')).indexOf(0);
    settle(made);
    expect([0, 399].map((x) => depthAt(made.terrain, x, 'water'))).toEqual([6, 6]);
    return reach;
  });
  expect(reaches[1]).toBeLessThan(reaches[0] / 2);
});

test('a ripple wakes only what is near it, in however wide a lake', () => {
  const made = emptyTerrain(2048, 64);
  const { terrain } = made;
  terrain.fillRect(0, 32, 2048, 32, 'water');
  settle(made);
  terrain.stir(1000, 28, 8, 8, 0, 2);
  let [spans, current] = [0, 0];
  settle(made, () => {
    spans = Math.max(spans, terrain.mover.waves.records.count);
    current = Math.max(current, terrain.currentAt(1007, 40));
  });
  expect([spans > 10, spans < 500, current > 0.05]).toEqual([true, true, true]);
});

test('thrown matter flies in an arc, is counted, and can be cleared by a brush on its way', () => {
  const made = emptyTerrain(200, 100);
  const { terrain } = made;
  expect([10, 10, -5].map((x) => terrain.throwMatter('sand', x, 90, 2, -3))).toEqual([true, true, false]);
  expect(() => terrain.throwMatter('rock', 10, 10, 0, 0)).toThrow('"rock" is neither');
  run(made, 24);
  expect([terrain.spray.x[0], Math.round(terrain.spray.y[0]), terrain.count('sand')]).toEqual([58, 56, 2]);
  terrain.fillCircle(58, 56, 3, null);
  settle(made);
  expect([terrain.count(), areCountsTrue(terrain)]).toEqual([0, true]);
});

test('more than can fly at once falls too, and none of it is lost', () => {
  const made = emptyTerrain(512, 512);
  made.terrain.fillRect(0, 0, 512, 200, 'sand');
  settle(made);
  expect([
    depthAt(made.terrain, 256, 'sand') > 190,
    made.terrain.materialAt(256, 290),
    areCountsTrue(made.terrain),
  ]).toEqual([true, null, true]);
});

test('in random caves every pixel stays in its room, and all comes to rest', () => {
  const ticks = Array.from({ length: 40 }, (_, seed) => playCave(engine, seed, 12_000)).sort((a, b) => a - b);
  expect(ticks[20]).toBeLessThan(600);
});
