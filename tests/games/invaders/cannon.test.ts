import { describe, expect, test } from 'vitest';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { aim, eventsOf, fire, run, start, until, untilQuiet } from './helpers.ts';

describe('cannon and shot', () => {
  test('it moves a pixel a tick between 16 and 185, and right wins', () => {
    const game = start({ range: true });
    run(game, 5, { left: true });
    expect(game.describe().cannon).toEqual({ x: 16 });
    run(game, 5, { left: true, right: true });
    expect(game.describe().cannon).toEqual({ x: 21 });
    run(game, 200, { right: true });
    expect(game.describe().cannon).toEqual({ x: 185 });
  });

  test('a miss reaches the top in 44 ticks, and its burst shows from 1 to 16 ticks later', () => {
    const game = start({ range: true });
    const fired = fire(game);
    expect(game.describe().shot).toEqual({ x: 24, y: 212 });
    expect(until(game, () => game.describe().shot?.y === 36) - fired).toBe(44);
    game.step({});
    expect(game.describe()).toMatchObject({ shot: null, bursts: [{ x: 21, y: 34 }] });
    expect(untilQuiet(game) - fired).toBe(60);
  });

  test('holding fire never repeats, even if the button was let go during the flight', () => {
    const game = start({ range: true });
    fire(game);
    run(game, 10);
    run(game, 200, { fire: true });
    expect(eventsOf(game, 'shotFired')).toHaveLength(1);
    fire(game);
    expect(eventsOf(game, 'shotFired')).toHaveLength(2);
  });
});

describe('erosion', () => {
  test('a shot clears its burst from where it stopped', () => {
    const game = start({ range: true });
    aim(game, 42);
    fire(game);
    untilQuiet(game);
    expect(game.describe().shields[0].slice(5)).toEqual([
      '######################',
      '#######.###.##.#######',
      '#########.###.########',
      '########......########',
      '#######........#######',
      '#######........#######',
      '########......########',
      '#######.......########',
      '######.........#######',
      '#####...........######',
      '#####...........######',
    ]);
  });

  test('a bomb clears its own frame and its burst', () => {
    const game = start({ range: true, bombs: [{ kind: 'rolling', x: 42, y: 138, step: 4 }] });
    untilQuiet(game);
    expect(game.describe().shields[0].slice(0, 5)).toEqual([
      '....####.#...#####....',
      '...######.....#####...',
      '..######.#...#######..',
      '.########.#.#.#######.',
      '######################',
    ]);
  });

  test('a bomb released inside a shield cuts its first frame out before it moves', () => {
    const game = start({ range: true, bombs: [{ kind: 'plunger', x: 42, y: 194, step: 4 }] });
    run(game, 3);
    expect(game.describe().shields[0].slice(1, 9)).toEqual([
      '...################...',
      '..#########.########..',
      '.##########.#########.',
      '###########.##########',
      '###########.##########',
      '###########.##########',
      '##########...#########',
      '######################',
    ]);
  });

  test('a bomb at the floor holes the ground', () => {
    const game = start({ range: true, bombs: [{ kind: 'squiggly', x: 60, y: 138, step: 4 }] });
    untilQuiet(game);
    expect(game.describe().groundHoles).toEqual([59, 61, 63]);
  });

  test('shots drill a window and then pass through it', () => {
    const game = start({ range: true });
    aim(game, 42);
    for (let i = 0; i < 4; i++) {
      fire(game);
      untilQuiet(game);
    }
    expect(eventsOf(game, 'projectileBurst').at(-1)).toMatchObject({ b: 34 });
  });
});

describe('the range', () => {
  test('has no fleet, saucer or end, and bombs pass through the cannon', () => {
    const game = start({ range: true, wave: 2 });
    game.step({ drop: 24 });
    run(game, 2000);
    expect(game.describe()).toMatchObject({ stage: 'fighting', wave: 2, lives: 3, groundHoles: [22, 24, 26] });
    expect(game.describe().fleet.alive).toEqual([]);
    expect(eventsOf(game, 'saucerEntered')).toEqual([]);
  });

  test('drops each kind in turn, centred on the column and kept on the screen, three at most', () => {
    const game = start({ range: true });
    for (const drop of [0, 100, 223, 50]) game.step({ drop });
    expect(game.describe().bombs).toMatchObject([
      { kind: 'rolling', x: 0, step: 4 },
      { kind: 'plunger', x: 99 },
      { kind: 'squiggly', x: 221 },
    ]);
  });

  test('restores the shields and the ground, along with any other input', () => {
    const game = start({ range: true, groundHoles: [5], shields: Array(4).fill(Array(16).fill('.'.repeat(22))) });
    game.step({ restore: true, right: true, fire: true, drop: 100 });
    expect(game.describe()).toMatchObject({
      shields: Array(4).fill(SHIELD),
      groundHoles: [],
      cannon: { x: 17 },
      shot: { x: 25 },
      bombs: [{ x: 99 }],
    });
  });

  test('its inputs do nothing in a real game', () => {
    const [game, plain] = [start({ groundHoles: [5] }), start({ groundHoles: [5] })];
    game.step({ restore: true, drop: 100 });
    plain.step({});
    expect(game.hash()).toBe(plain.hash());
  });

  test.each([-1, 224, 1.5, Number.NaN])('refuses a drop at %d', (drop) => {
    expect(() => start({ range: true }).step({ drop })).toThrow(/"drop" must be a whole number from 0 to 223/);
  });
});
