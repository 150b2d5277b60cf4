import { describe, expect, test } from 'vitest';
import { BOMB_KINDS } from '../../../src/games/invaders/options.ts';
import { PLUNGER, ROLLING, SQUIGGLY, spawnBomb } from '../../../src/games/invaders/projectiles.ts';
import { aim, fire, type Invaders, killAlien, rowOf, run, start, until, untilCannon, untilQuiet } from './helpers.ts';

interface Release {
  tick: number;
  kind: number;
  column: number;
  row: number;
  otherCounts: number[];
}

/** A game whose cannon is out of harm's way, in the column that the rolling bomb aims at. */
function underFire(options: Parameters<typeof start>[0] = {}, column = 100): Invaders {
  const game = start(options);
  untilCannon(game);
  aim(game, column);
  game.world.Position.y[game.world.cannon.entity] = 248;
  return game;
}

function watchReleases(game: Invaders, ticks: number): Release[] {
  const { bombs, fleet, Position, saucer } = game.world;
  const releases: Release[] = [];
  for (let i = 0; i < ticks; i++) {
    const idle = bombs.map((slot) => !slot.entity);
    saucer.due = false;
    game.step({});
    for (const [kind, { entity }] of bombs.entries()) {
      if (!entity || !idle[kind]) continue;
      releases.push({
        tick: game.tick - 1,
        kind,
        column: (Position.x[entity] - 7 - fleet.refX) / 16,
        row: (fleet.refY + 10 - Position.y[entity]) / 16,
        otherCounts: bombs.filter((slot, other) => other !== kind && slot.entity).map((slot) => slot.count),
      });
    }
  }
  return releases;
}

function columnsOf(releases: Release[], kind: number): number[] {
  return releases.filter((release) => release.kind === kind).map((release) => release.column);
}

describe('columns', () => {
  test('the plunger and the squiggly follow their cycles', () => {
    const game = underFire();
    game.world.players[0].score = 3100;
    const releases = watchReleases(game, 2500);
    expect(columnsOf(releases, PLUNGER).slice(0, 18)).toEqual([0, 6, 0, 0, 0, 3, 10, 0, 5, 2, 0, 0, 10, 8, 1, 7, 0, 6]);
    expect(columnsOf(releases, SQUIGGLY).slice(0, 17)).toEqual([10, 0, 5, 2, 0, 0, 10, 8, 1, 7, 1, 10, 3, 6, 9, 10, 0]);
    expect(releases.every(({ row }) => row === 0)).toBe(true);
  });

  test('the lowest living alien drops, and an empty column uses up its entry', () => {
    const game = underFire({ alive: [...rowOf(2), ...rowOf(4)].filter((index) => index % 11 !== 0) });
    game.world.players[0].score = 3100;
    const releases = watchReleases(game, 1500);
    expect(columnsOf(releases, PLUNGER).slice(0, 6)).toEqual([6, 3, 10, 5, 2, 10]);
    expect(releases.every(({ row }) => row === 2)).toBe(true);
  });

  test.each([
    [24, 0],
    [94, 3],
    [95, 4],
    [193, 10],
  ])('with the cannon under x = %i the rolling bomb comes from column %i', (x, column) => {
    const game = underFire({}, x);
    // Tick 177 is the rolling bomb's turn.
    game.world.play.bombsTick = 177;
    const [release] = watchReleases(game, 60);
    expect(game.world.fleet.refX).toBe(30);
    expect([release.kind, release.column]).toEqual([ROLLING, column]);
  });

  test('the aim does not overflow when the fleet is far to the right', () => {
    const game = underFire({ alive: [44, 33, 22] }, 24);
    until(game, () => game.world.fleet.refX >= 130);
    const releases: Release[] = [];
    while (game.world.fleet.refX >= 82) releases.push(...watchReleases(game, 1));
    expect(columnsOf(releases, ROLLING)).toContain(0);
  });

  test('the plunger stops once one of its bombs ends with one alien left', () => {
    const releases = watchReleases(underFire({ alive: [44] }), 1200);
    expect(columnsOf(releases, PLUNGER)).toHaveLength(1);
    expect(columnsOf(releases, SQUIGGLY).length).toBeGreaterThan(1);
  });
});

describe('reload', () => {
  test('nothing falls before tick 175, or with holdFire', () => {
    expect(watchReleases(start(), 200)[0].tick).toBe(175);
    expect(watchReleases(start({ holdFire: true }), 600)).toEqual([]);
  });

  test.each([0, 290])('at a score of %i one bomb falls at a time, and the kinds take turns', (score) => {
    const game = underFire();
    game.world.players[0].score = score;
    const releases = watchReleases(game, 600);
    expect(releases.flatMap((release) => release.otherCounts)).toEqual([]);
    expect(releases.slice(0, 4).map((release) => release.kind)).toEqual([PLUNGER, SQUIGGLY, ROLLING, PLUNGER]);
  });

  test.each([
    [300, 16],
    [1090, 16],
    [1100, 11],
    [2090, 11],
    [2100, 8],
    [3090, 8],
    [3100, 7],
    [10_020, 7],
  ])('at a score of %i the other bombs must have counted past %i', (score, reload) => {
    const game = underFire();
    game.world.players[0].score = score;
    expect(Math.min(...watchReleases(game, 600).flatMap((release) => release.otherCounts))).toBe(reload + 1);
  });
});

describe('falling', () => {
  test('a bomb moves 4 every third tick, and 5 once 8 aliens are left', () => {
    const game = start({ alive: rowOf(4).slice(0, 9), holdFire: true });
    untilCannon(game);
    spawnBomb(game.world, SQUIGGLY, 2, 80);
    const fall = (): number[] =>
      Array.from({ length: 6 }, () => {
        const [{ y }] = game.describe().bombs;
        game.step({});
        return game.describe().bombs[0].y - y;
      }).sort();
    expect(fall()).toEqual([0, 0, 0, 0, 4, 4]);
    killAlien(game, 44);
    expect(fall()).toEqual([0, 0, 0, 0, 5, 5]);
  });

  test('a given step holds whatever the size of the fleet', () => {
    const game = start({ alive: [0], bombs: [{ kind: 'rolling', x: 2, y: 80, step: 4 }] });
    run(game, 6);
    expect(game.describe().bombs).toEqual([{ kind: 'rolling', x: 2, y: 88, step: 4 }]);
  });

  test('its burst shows from 3 ticks after the stop and is gone at 12', () => {
    const game = start({ range: true, bombs: [{ kind: 'plunger', x: 2, y: 210, step: 4 }] });
    const stop = until(game, () => game.describe().bombs[0].y === 230);
    expect(until(game, () => game.describe().bursts.length) - stop).toBe(3);
    expect(game.describe()).toMatchObject({ bombs: [], bursts: [{ x: 0, y: 232 }] });
    expect(untilQuiet(game) - stop).toBe(12);
  });

  test.each([ROLLING, PLUNGER, SQUIGGLY])('kind %i kills with its middle over any column of the cannon', (kind) => {
    for (let middle = 60; middle <= 72; middle++) {
      const game = start({ holdFire: true });
      untilCannon(game);
      aim(game, 66);
      spawnBomb(game.world, kind, middle - 1, 186);
      untilQuiet(game);
      expect(game.describe().lives).toBe(2);
    }
  });

  test('one released by an alien at y = 208 starts too low to kill', () => {
    const game = start({ holdFire: true });
    untilCannon(game);
    spawnBomb(game.world, ROLLING, 23, 218);
    untilQuiet(game);
    expect(game.describe().lives).toBe(3);
  });
});

describe('shot against bomb', () => {
  /** Whether each of the two burst in the air. */
  function duel(kind: number, step: number, y: number, offset: number, delay: number): [boolean, boolean] {
    const game = start({ range: true });
    const { world } = game;
    spawnBomb(world, kind, 23 + offset, y, step);
    run(game, delay);
    fire(game);
    untilQuiet(game);
    const heights = new Map<number, number>();
    world.events.read(0, ({ type, b, c }) => {
      if (type === 'projectileBurst') heights.set(c, b);
    });
    return [Number(heights.get(0)) > 34, Number(heights.get(1)) < 230];
  }

  test('head-on, the shot always dies and the bomb nearly always', () => {
    const results: boolean[][] = [];
    for (const kind of BOMB_KINDS.keys()) {
      for (const step of [4, 5]) {
        for (let delay = 0; delay < 21; delay++) results.push(duel(kind, step, 98, 0, delay));
      }
    }
    expect(results.every(([shot]) => shot)).toBe(true);
    expect(results.filter(([, bomb]) => bomb).length / results.length).toBeGreaterThan(0.85);
  });

  test('they pass when no pixels meet', () => {
    expect(duel(ROLLING, 4, 98, 2, 0)).toEqual([false, false]);
  });

  test('a shot that touches both a bomb and an alien kills the alien', () => {
    const game = start({ holdFire: true, bombs: [{ kind: 'rolling', x: 2, y: 40, step: 1 }] });
    const { world } = game;
    untilCannon(game);
    fire(game);
    // The bomb was made first, so it has the lower id and wins the contact.
    const [alien, bomb] = [world.aliens[5], world.bombs[ROLLING].entity];
    const [x, y] = [world.Position.x[alien] + 5, world.Position.y[alien] + 4];
    [world.Position.x[bomb], world.Position.y[bomb]] = [x - 1, y];
    [world.Position.x[world.shot.entity], world.Position.y[world.shot.entity]] = [x, y + 4];
    game.step({});
    expect(world.living[5]).toBe(0);
  });
});
