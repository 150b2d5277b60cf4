import { select } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { ROLLING, spawnBomb } from '../../../src/games/invaders/projectiles.ts';
import {
  aim,
  bombCannon,
  eventsOf,
  fire,
  type Invaders,
  killAlien,
  run,
  start,
  until,
  untilCannon,
  untilQuiet,
} from './helpers.ts';

function untilStage(game: Invaders, stage: string): number {
  return until(game, () => game.describe().stage === stage);
}

function chip(game: Invaders, column: number): void {
  aim(game, column);
  fire(game);
  untilQuiet(game);
}

describe('delays', () => {
  test('a wave brings the cannon at 128 and bombs at 175', () => {
    const game = start();
    expect(untilCannon(game)).toBe(128);
    expect(until(game, () => game.describe().bombs.length)).toBe(175);
  });

  test('after the last alien the field clears at 48, and the next wave starts whole at 62', () => {
    const game = start({ alive: [44], holdFire: true, groundHoles: [7] });
    untilCannon(game);
    chip(game, 42);
    const kill = killAlien(game, 44);
    expect(untilStage(game, 'cleared') - kill).toBe(48);
    expect(select(game.world, [game.world.Sprite])).toEqual([]);
    expect(until(game, () => game.world.aliens[0]) - kill).toBe(62);
    expect(game.describe()).toMatchObject({ wave: 2, shields: Array(4).fill(SHIELD), groundHoles: [] });
    expect(game.describe().fleet).toMatchObject({ refX: 24, refY: 152, dx: 2 });
    expect(untilCannon(game) - kill).toBe(62 + 128);
    expect(eventsOf(game, 'waveStarted').map(({ a }) => a)).toEqual([1, 2]);
  });

  test('a death stops the fleet at 5; the wreck goes at 60; cannon and march return at 189, and bombs at 236', () => {
    const game = start({ groundHoles: [7] });
    const { fleet, cannon, Sprite } = game.world;
    const hit = bombCannon(game);
    const poses = [Sprite.frame[cannon.entity]];
    const marched: number[] = [];
    while (cannon.entity) {
      const { cursor } = fleet;
      game.step({ right: true, fire: true });
      if (fleet.cursor !== cursor) marched.push(game.tick - 1 - hit);
      if (cannon.entity) poses.push(Sprite.frame[cannon.entity]);
    }
    expect(marched).toEqual([1, 2, 3, 4]);
    expect(poses).toEqual(Array.from({ length: 60 }, (_, i) => poses[0] + (Math.floor(i / 5) % 2)));
    const { cursor } = fleet;
    expect(until(game, () => fleet.cursor !== cursor || cannon.entity) - hit).toBe(189);
    expect(fleet.cursor).not.toBe(cursor);
    expect(game.describe()).toMatchObject({ cannon: { x: 16 }, lives: 2, groundHoles: [7], shot: null });
    expect(until(game, () => game.describe().bombs.length) - hit).toBe(236);
  });

  test('a falling bomb carries on through a death', () => {
    const game = start({ holdFire: true });
    untilCannon(game);
    spawnBomb(game.world, ROLLING, 2, 74);
    bombCannon(game);
    untilQuiet(game);
    expect(game.describe().groundHoles).toEqual([1, 3, 5]);
  });

  test('a death after the last alien costs a life, and the next wave follows the wreck', () => {
    const game = start({ alive: [44], holdFire: true });
    killAlien(game, 44);
    const hit = bombCannon(game);
    expect(until(game, () => game.world.aliens[0]) - hit).toBe(60 + 14);
    expect(game.describe()).toMatchObject({ wave: 2, lives: 2 });
  });

  test.each([3, 6])('the game is lost when wreck %i is gone, and then stands still', (lives) => {
    const game = start({ lives, holdFire: true });
    const hits = Array.from({ length: lives }, () => bombCannon(game));
    expect(until(game, () => game.describe().phase === 'lost') - hits[lives - 1]).toBe(60);
    const end = game.describe();
    run(game, 2000, { right: true, fire: true });
    expect(game.describe()).toEqual(end);
    expect(eventsOf(game, 'gameLost')).toHaveLength(1);
  });
});

describe('bonus lives', () => {
  test.each([
    ['standard', [3, 4, 4, 4, 4, 5, 5]],
    [1500, [3, 3, 3, 4, 4, 4, 4]],
    [1000, [3, 4, 4, 4, 4, 4, 4]],
  ] as const)('with bonus %s', (bonus, expected) => {
    const game = start({ bonus, holdFire: true });
    const lives = [990, 1000, 1490, 1500, 14_990, 15_000, 100_000].map((score, index) => {
      game.world.players[0].score = score - 10;
      killAlien(game, index);
      expect(game.describe().score).toBe(score);
      return game.describe().lives;
    });
    expect(lives).toEqual(expected);
    expect(eventsOf(game, 'bonusLifeWon')).toHaveLength(expected[6] - 3);
  });

  test('one won while the last wreck burns saves the game, but not after an invasion', () => {
    const [bombed, invaded] = [start({ holdFire: true }), start({ wave: 7, alive: [0], holdFire: true })];
    for (let i = 0; i < 3; i++) bombCannon(bombed);
    until(invaded, () => invaded.world.fleet.invaded);
    const phases = [bombed, invaded].map((game) => {
      game.world.players[0].score = 1000;
      run(game, 100);
      return game.describe().phase;
    });
    expect(phases).toEqual(['playing', 'lost']);
  });
});

describe('two players', () => {
  test('the prompt shows over an empty field, and fleet and cannon come together at 390, bombs at 437', () => {
    const game = start({ players: 2 });
    const hit = bombCannon(game);
    expect(untilStage(game, 'prompting') - hit).toBe(390 - 176);
    expect(select(game.world, [game.world.Sprite])).toEqual([]);
    expect(eventsOf(game, 'playerChanged')).toMatchObject([{ a: 1 }]);
    expect(untilCannon(game) - hit).toBe(390);
    expect(select(game.world, [game.world.Alien])).toHaveLength(1);
    expect(until(game, () => game.describe().bombs.length) - hit).toBe(437);
  });

  test('the prompt describes the coming fleet, and each player’s first wave is announced once', () => {
    const game = start({ players: 2, holdFire: true, alive: [44, 45] });
    killAlien(game, 44);
    bombCannon(game);
    untilStage(game, 'prompting');
    expect(game.describe().fleet).toEqual({ refX: 24, refY: 128, dx: 2, alive: [44, 45], invaded: false });
    for (let i = 0; i < 2; i++) bombCannon(game);
    untilCannon(game);
    expect(eventsOf(game, 'waveStarted').map(({ a, b }) => [a, b])).toEqual([
      [1, 0],
      [1, 1],
    ]);
  });

  test('each comes back to their own shields, fleet, score and wave, on the same entities and bitmaps', () => {
    const game = start({ players: 2, holdFire: true, alive: [44, 45, 46], groundHoles: [7] });
    const { world } = game;
    const arrays = world.bitmaps.map((bitmap) => bitmap.pixels);
    const swap = (): object => {
      bombCannon(game);
      untilStage(game, 'waiting');
      const { player, shields, score, lives, wave, fleet } = game.describe();
      untilCannon(game);
      return { player, shields, score, lives, wave, fleet, groundHoles: [] };
    };
    killAlien(game, 44);
    untilQuiet(game);
    chip(game, 42);
    const first = swap();
    expect(game.describe()).toMatchObject({ player: 1, score: 0, lives: 3, shields: Array(4).fill(SHIELD) });
    for (const index of [44, 45, 46]) killAlien(game, index);
    untilStage(game, 'cleared');
    untilCannon(game);
    chip(game, 90);
    const second = swap();
    expect(game.describe()).toMatchObject(first);
    swap();
    expect(game.describe()).toMatchObject(second);
    expect(game.describe().players).toEqual([
      { score: 30, lives: 1, wave: 1 },
      { score: 90, lives: 2, wave: 2 },
    ]);
    expect(select(world, [world.Shield])).toEqual([...world.shields, world.ground]);
    expect(world.bitmaps.every((bitmap, i) => bitmap.pixels === arrays[i])).toBe(true);
  });

  test('a swap turns +3 into +2, loses a pending drop and restarts the counts', () => {
    const game = start({ players: 2, holdFire: true, alive: [44] });
    const { fleet, shot, saucer } = game.world;
    untilCannon(game);
    chip(game, 42);
    until(game, () => fleet.dx === 3);
    bombCannon(game);
    untilStage(game, 'waiting');
    fleet.dropPending = true;
    const { refY } = fleet;
    bombCannon(game);
    untilCannon(game);
    run(game, 2);
    expect([fleet.dx, fleet.refY, shot.finishedCount, saucer.timerTicks]).toEqual([2, refY, 0, 3]);
  });

  test("a player's next wave sets off with the heading saved at their last swap", () => {
    const game = start({ players: 2, holdFire: true, alive: [44] });
    untilCannon(game);
    expect(game.world.fleet.dx).toBe(-2);
    killAlien(game, 44);
    bombCannon(game);
    bombCannon(game);
    untilCannon(game);
    expect(game.describe()).toMatchObject({ player: 0, wave: 2, fleet: { refX: 24, refY: 152, dx: -2 } });
  });

  test('when one is out the other plays on without a prompt, and the game ends with them', () => {
    const game = start({ players: 2, holdFire: true, wave: 7, alive: [0] });
    until(game, () => game.world.fleet.invaded);
    const hit = bombCannon(game);
    expect(game.describe()).toMatchObject({ phase: 'playing', player: 1, fleet: { invaded: false } });
    expect(untilCannon(game) - hit).toBe(189);
    bombCannon(game);
    bombCannon(game);
    untilStage(game, 'over');
    expect(eventsOf(game, 'playerLost').map(({ a }) => a)).toEqual([0, 1]);
    expect(eventsOf(game, 'playerChanged')).toHaveLength(1);
  });
});
