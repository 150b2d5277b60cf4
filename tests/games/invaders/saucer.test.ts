import { describe, expect, test } from 'vitest';
import { SQUIGGLY } from '../../../src/games/invaders/projectiles.ts';
import { explodeSaucer, SAUCER_AWAY, SAUCER_FLYING } from '../../../src/games/invaders/saucer.ts';
import {
  aim,
  bombCannon,
  eventsOf,
  fire,
  type Invaders,
  rowOf,
  run,
  start,
  until,
  untilCannon,
  untilQuiet,
} from './helpers.ts';

/** A game in which that many shots have finished, each at the top of the screen. */
function afterShots(shots: number): Invaders {
  const game = start({ holdFire: true });
  untilCannon(game);
  for (let i = 0; i < shots; i++) miss(game);
  return game;
}

function miss(game: Invaders): void {
  fire(game);
  const { Position, shot } = game.world;
  [Position.x[shot.entity], Position.y[shot.entity]] = [2, 40];
  untilQuiet(game);
}

function summon(game: Invaders): number {
  const { saucer } = game.world;
  saucer.due = true;
  return until(game, () => saucer.stage === SAUCER_FLYING);
}

function shootDown(game: Invaders): number {
  const { Position, shot, saucer } = game.world;
  fire(game);
  [Position.x[shot.entity], Position.y[shot.entity]] = [saucer.x + 8, 48];
  return until(game, () => saucer.stage !== SAUCER_FLYING);
}

describe('points', () => {
  test.each([
    ['with a life to spare, before the other player’s turn', 3],
    ['on the last life, which they save', 1],
  ])('that are due after the wreck is gone win their bonus life %s', (_, lives) => {
    const game = start({ players: 2, holdFire: true });
    const [player] = game.world.players;
    untilCannon(game);
    Object.assign(player, { score: 990, lives });
    summon(game);
    bombCannon(game);
    run(game, 50);
    explodeSaucer(game.world);
    run(game, 30);
    expect(game.describe()).toMatchObject({ stage: 'waiting', player: 0, lives });
    expect(eventsOf(game, 'bonusLifeWon')).toHaveLength(1);
  });

  test('follow the number of the shot that hits, for shots 1 to 45', () => {
    const cycle = [50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100];
    const scores = Array.from({ length: 45 }, (_, earlier) => {
      const game = afterShots(earlier);
      summon(game);
      shootDown(game);
      run(game, 23);
      return game.describe().score;
    });
    expect(scores).toEqual([...cycle, ...cycle, ...cycle]);
  });

  test('show 23 ticks after the hit, where it was hit, and are gone at 95', () => {
    const game = afterShots(7);
    const { saucer } = game.world;
    summon(game);
    const hit = shootDown(game);
    expect(game.describe()).toMatchObject({ saucer: null, shot: null, bursts: [], score: 0 });
    expect(until(game, () => saucer.points) - hit).toBe(23);
    expect(eventsOf(game, 'saucerScored')).toMatchObject([{ a: 300, b: eventsOf(game, 'saucerHit')[0].a }]);
    expect(until(game, () => !saucer.points) - hit).toBe(95);
  });

  test('count a shot that ends before they show', () => {
    const game = afterShots(6);
    summon(game);
    shootDown(game);
    miss(game);
    run(game, 23);
    expect(game.describe().score).toBe(300);
  });
});

describe('side', () => {
  test('follows the fixed sequence', () => {
    const sides = Array.from({ length: 32 }, (_, shots) => {
      const game = afterShots(shots);
      summon(game);
      return game.describe().saucer?.x === 15 ? 'L' : 'R';
    });
    expect(sides.join('')).toBe('LRLRLLLRLRLRRRLLRLLLLLRLLLRRLRRL');
  });

  test('is the left if no shot has finished since the last saucer left', () => {
    const game = afterShots(1);
    summon(game);
    miss(game);
    miss(game);
    until(game, () => game.world.saucer.stage === SAUCER_AWAY);
    summon(game);
    expect(eventsOf(game, 'saucerEntered').map(({ a }) => a)).toEqual([-1, 1]);
  });
});

describe('flight', () => {
  test.each([
    [0, 15, 195],
    [1, 194, 12],
  ])('after %i shots it goes from %i to %i, 2 pixels every 3 ticks', (shots, from, to) => {
    const game = afterShots(shots);
    const { saucer } = game.world;
    summon(game);
    const xs: number[] = [];
    for (; saucer.stage === SAUCER_FLYING; game.step({})) xs.push(saucer.x);
    const step = Math.sign(to - from) * 2;
    expect(xs).toEqual(Array.from({ length: ((to - from) / step + 1) * 3 }, (_, i) => from + step * Math.floor(i / 3)));
  });

  test.each([
    [1, 2031],
    [2, 1536],
  ])('in wave %i it is due at tick %i and every 1536 after', (wave, due) => {
    const game = start({ wave, holdFire: true });
    run(game, 4000);
    // It waits for the squiggly's turn.
    expect(eventsOf(game, 'saucerEntered').map(({ tick }) => tick)).toEqual([due + 2, due + 1538]);
  });

  test.each([
    [8, 1],
    [7, 0],
  ])('with %i aliens it comes %i times', (count, times) => {
    const game = start({ wave: 2, holdFire: true, alive: rowOf(4).slice(0, count) });
    run(game, 1600);
    expect(eventsOf(game, 'saucerEntered')).toHaveLength(times);
  });

  test('it and the squiggly bomb are never out together', () => {
    const game = start();
    const { saucer, bombs, players, Position, cannon } = game.world;
    untilCannon(game);
    aim(game, 100);
    Position.y[cannon.entity] = 248;
    players[0].score = 3100;
    until(game, () => bombs[SQUIGGLY].entity);
    summon(game);
    for (; saucer.stage === SAUCER_FLYING; game.step({})) {
      expect(bombs[SQUIGGLY].entity).toBe(0);
    }
  });
});
