import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { compareCosts } from '../../bench/compare.ts';
import { runHeat } from '../../bench/peers/heat.ts';
import { flockOfBullets } from '../../bench/peers/page/drawing/flock.ts';
import { judgePicture } from '../../bench/peers/page/drawing/reference.ts';
import { findRatios } from '../../bench/peers/ratios.ts';
import { interleave, Run } from '../../bench/run.ts';

afterEach(() => vi.unstubAllGlobals());

test('the parts load no more of src by its paths than the release has, since they run in earlier commits too', () => {
  const loaded = new Set(['bench/parts.ts']);
  for (const file of loaded) {
    // The release has no online play and no such Diggers, so those parts cannot run there whatever they load.
    if (/^(src|bench\/(online|diggers))\//.test(file)) continue;
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:^import (?!type)[^']+|import\()'(\.[^']+)'/gm))
      loaded.add(posix.join(posix.dirname(file), path));
  }
  expect([...loaded].filter((file) => file.startsWith('src/')).sort()).toEqual([
    'src/cli/serve.ts',
    'src/devtools/benchmark/figures.ts',
    'src/devtools/benchmark/wording.ts',
    'src/devtools/statistics.ts',
    'src/games/classic/solver/solver.ts',
    'src/games/gravity/solver/solver.ts',
    'src/games/siege/heaviest-wave.ts',
  ]);
});

test('two builds take turns round by round, and one goes on when the other fails', async () => {
  const runs = [new Run(null, {}), new Run(null, {})];
  const order = [];
  await interleave(runs, async (run, side) => {
    const work = (name) => async () => order.push(`${name}${side}`);
    await run.inTurns([work('a'), work('b')], 2);
    if (side === 1) throw new Error('It has no such export.');
    await run.inTurns([work('c')], 2);
  });
  expect(order.join(' ')).toBe('a0 b0 a1 b1 b0 a0 b1 a1 c0 c0');
  expect(runs.map(({ failures }) => failures)).toEqual([[], ['The part ended early: It has no such export.']]);
});

test.each([
  ['a steady slowdown, in rounds of any weight', [1, 10, 1, 10], [1.5, 15, 1.5, 15], ['1.50', '±0.10', 'WORSE']],
  ['a steady gain', [4, 4, 4, 4], [2, 2, 2, 2], ['0.50', '±0.10', 'better']],
  ['a small change', [4, 4, 4, 4], [4.2, 4.2, 4.2, 4.2], ['1.05', '±0.10', 'within noise']],
  ['one busy spell', [4, 4, 4, 4], [4, 12, 4, 4], ['1.50', '±2.00', 'too noisy to tell']],
  ['a size, which is exact', [200], [206], ['1.03', '±0.01', 'WORSE']],
  ['a count that was 0', [0], [3], ['', '', 'WORSE']],
])('compares %s', (name, before, after, verdict) => {
  const rows = compareCosts(new Map([[name, before]]), new Map(Object.entries({ [name]: after, new: [1] })));
  expect(rows.map((row) => row.slice(3))).toEqual([verdict]);
});

test('a contender that breaks or draws the wrong picture is reported as failed, and the others still count', async () => {
  const sound = { takeTurn: () => ({ mainThread: [1], wholeFrame: [2] }), verify: () => [] };
  const trials = {
    wrong: { ...sound, verify: () => ['9 pixels differ'] },
    broken: { ...sound, takeTurn: () => Promise.reject(new Error('It crashed.\n  at somewhere')) },
    sound,
  };
  const open = new Set();
  const newPage = () => {
    const peers = { prepare: ({ contender }) => Object.assign(peers, trials[contender]) };
    const evaluate = async (work, argument) => vi.stubGlobal('window', { peers }) && work(argument);
    open.add(peers);
    return { goto() {}, evaluate, close: () => open.delete(peers), isClosed: () => !open.has(peers) };
  };
  const run = new Run(() => ({ page: newPage() }), {});
  const entries = Object.keys(trials).map((contender) => ({ scene: 'sprites', contender, count: 10 }));
  const heat = await runHeat(run, entries, 3);
  expect(Object.entries(heat)).toMatchObject([['sound', { wholeFrame: { count: 3, p50: 2 } }]]);
  expect(run.failures).toEqual(['broken in sprites at 10: It crashed.', 'wrong in sprites at 10: 9 pixels differ']);
  expect(open.size).toBe(0);
});

test('a picture of one-colour sprites must be right in every pixel, and in its frame', () => {
  const flock = flockOfBullets(1);
  const { art, field, startX, startY, frame } = flock;
  const rgba = new Uint8Array(4 * field.width * field.height);
  for (let y = 0; y < art.height; y++) {
    for (let x = 0; x < art.width; x++) {
      const pixel = art.pixelOf(frame[0], x, y);
      if (pixel[3]) rgba.set(pixel, 4 * ((startY[0] + y) * field.width + startX[0] + x));
    }
  }
  expect([0, 1].map((steps) => judgePicture(rgba, flock, steps).length)).toEqual([0, 1]);
  rgba[0] = 1;
  expect(judgePicture(rgba, flock, 0)).toHaveLength(1);
});

test('a ratio is against a peer’s fastest way, says who loses, and is left out if one of the ways has no result', () => {
  const times = (main, whole) => ({ mainThread: { p50: main }, wholeFrame: { p50: whole } });
  const heat = { 'bulwark-webgl': times(2, 60), 'pixi-particles': times(7, 50), 'phaser-images': times(90, 100) };
  const figures = () => findRatios('artwork', heat).map(([, figure]) => figure);
  expect(figures()).toEqual(['3.5x less time: 2 ms against 7', '1.20x more time: 60 ms against 50']);
  heat['phaser-gpu-layer'] = times(12, 100);
  expect(figures()[1]).toBe('6.0x less time: 2 ms against 12');
});
