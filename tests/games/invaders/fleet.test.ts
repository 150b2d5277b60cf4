import { select } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { bombCannon, eventsOf, type Invaders, killAlien, run, start, until } from './helpers.ts';

function untilDrop(game: Invaders): number {
  const { fleet } = game.world;
  const { refY } = fleet;
  return until(game, () => fleet.refY !== refY);
}

describe('the march', () => {
  test('aliens appear one a tick, and the first drop is diagonal, at tick 495', () => {
    const game = start({ holdFire: true });
    run(game, 10);
    expect(select(game.world, [game.world.Alien])).toHaveLength(10);
    expect(untilDrop(game)).toBe(495);
    expect(game.describe().fleet).toMatchObject({ refX: 38, refY: 136, dx: -2 });
  });

  test('waves start lower, and waves 2 to 9 repeat', () => {
    const heights = Array.from({ length: 18 }, (_, i) => start({ wave: i + 1 }).world.fleet.refY);
    const cycle = [152, 168, 176, 176, 176, 184, 184, 184];
    expect(heights).toEqual([128, ...cycle, ...cycle, 152]);
  });

  test('the last alien goes right by 3 and left by 2', () => {
    const game = start({ alive: [44], holdFire: true });
    const steps = Array.from({ length: 4 }, () => untilDrop(game) && game.world.fleet.dx);
    expect(steps).toEqual([-2, 3, -2, 3]);
  });

  test('a kill scores by row and stops the march for 16 ticks', () => {
    const game = start({ holdFire: true });
    const { fleet } = game.world;
    for (const index of [0, 11, 22, 33, 44]) {
      const kill = killAlien(game, index);
      const { cursor } = fleet;
      expect(until(game, () => fleet.cursor !== cursor) - kill).toBe(17);
    }
    expect(eventsOf(game, 'alienKilled').map(({ a }) => a)).toEqual([10, 10, 20, 20, 30]);
    expect(game.describe().score).toBe(90);
  });

  test('aliens wipe the shields that they walk through', () => {
    const game = start({ wave: 7, alive: [0], holdFire: true });
    untilDrop(game);
    untilDrop(game);
    const half = [...Array(8).fill('.'.repeat(22)), ...SHIELD.slice(8)];
    expect(game.describe().shields).toEqual(Array(4).fill(half));
  });

  test('an invasion ends the game, whatever lives remain', () => {
    const game = start({ wave: 7, alive: [54], holdFire: true, lives: 6 });
    expect(until(game, () => game.world.fleet.invaded)).toBe(934);
    expect(game.describe()).toMatchObject({ lives: 0, cannon: null, phase: 'playing' });
    expect(until(game, () => game.describe().phase === 'lost')).toBe(994);
  });
});

describe('the beat', () => {
  const LEAST = [50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1];
  const GAPS = [52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5];
  const TEMPOS = Array.from({ length: 55 }, (_, i) => [i + 1, GAPS[LEAST.findIndex((least) => i + 1 >= least)]]);

  test.each(TEMPOS)('with %i aliens the four notes come every %i ticks', (count, gap) => {
    const game = start({ alive: Array.from({ length: count }, (_, i) => i), holdFire: true });
    run(game, 5 * gap);
    expect(eventsOf(game, 'notePlayed').map(({ tick, a }) => [tick, a])).toEqual(
      [0, 1, 2, 3, 4].map((n) => [n * gap, n % 4]),
    );
  });

  test('it is silent while a death stops the fleet', () => {
    const game = start({ alive: [43, 44], holdFire: true });
    const hit = bombCannon(game);
    run(game, 200);
    const after = eventsOf(game, 'notePlayed').map(({ tick }) => tick - hit);
    expect(after.filter((ticks) => ticks >= 5 && ticks < 189)).toEqual([]);
    expect(after.at(-1)).toBeGreaterThanOrEqual(189);
  });
});
