import { openReplay, Random, select, startGame } from 'bulwark-engine';
import { type InvadersInput, invaders, invadersBot } from 'bulwark-engine/games';
import { describe, expect, test } from 'vitest';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { soak } from '../../../scripts/soak-invaders.mjs';
import { eventsOf, run, start } from './helpers.ts';

describe('options', () => {
  const bomb = { kind: 'rolling', x: 10, y: 100, step: 4 };

  test.each([
    [{ players: 3 }, /"players".*from 1 to 2/],
    [{ lives: 2 }, /"lives".*from 3 to 6/],
    [{ lives: 7 }, /"lives"/],
    [{ bonus: 2000 }, /"bonus".*standard, 1500 or 1000/],
    [{ wave: 0 }, /"wave".*whole number/],
    [{ wave: 1.5 }, /"wave"/],
    [{ wave: 1e9 }, /"wave"/],
    [{ alive: [] }, /"alive".*1 to 55 alien indexes/],
    [{ alive: [55] }, /"alive.0".*from 0 to 54/],
    [{ alive: Array(1e6) }, /"alive"/],
    [{ shields: [SHIELD] }, /"shields".*4 pictures/],
    [{ shields: Array(4).fill(SHIELD.slice(1)) }, /"shields.0".*16 rows/],
    [{ shields: Array(4).fill(Array(16).fill('x'.repeat(22))) }, /"shields.0.0".*22 characters/],
    [{ groundHoles: [224] }, /"groundHoles.0"/],
    [{ bombs: [{ ...bomb, kind: 'atomic' }] }, /"bombs.0.kind".*rolling, plunger, squiggly/],
    [{ bombs: [{ ...bomb, step: 0 }] }, /"bombs.0.step"/],
    [{ bombs: [{ ...bomb, y: 228 }] }, /"bombs.0.y"/],
    [{ bombs: [null] }, /"bombs.0".*a bomb has/],
    [{ bombs: [bomb, bomb] }, /"bombs".*one bomb of each kind/],
    [{ range: 'yes' }, /"range".*true or false/],
    [{ speed: 2 }, /no option "speed"/],
  ])('bad option %# is refused by name', (options, message) => {
    expect(() => startGame(invaders, { seed: 1, ...(options as object) })).toThrow(message);
  });

  test('the bonus may be given as text', () => {
    expect(start({ bonus: '1500' as never }).options.bonus).toBe(1500);
  });
});

describe('replays', () => {
  test.each([{}, { players: 2 }, { range: true }])('seeking and replaying agree with play, for %o', (options) => {
    const random = new Random(5);
    const game = start(options);
    const marks: [number, string, unknown][] = [];
    for (let tick = 0; tick < 5000; tick++) {
      if (tick % 317 === 0) marks.push([tick, game.hash(), game.describe()]);
      const input: InvadersInput = {
        left: random.below(4) === 0,
        right: tick % 400 < 200,
        fire: random.below(2) === 0,
      };
      if (random.below(20) === 0) input.drop = random.below(224);
      if (random.below(500) === 0) input.restore = true;
      game.step(input);
    }
    const end = game.hash();
    expect(openReplay(invaders, game.toReplay()).hash()).toBe(end);
    for (const mark of marks.reverse()) {
      game.seek(mark[0]);
      expect([game.tick, game.hash(), game.describe()]).toEqual(mark);
    }
    game.seek(5000);
    expect(game.hash()).toBe(end);
  });
});

describe('the bot', () => {
  test('clears the first three waves without a death', () => {
    const game = start();
    while (game.world.players[0].wave < 4 && game.tick < 20_000) game.step(invadersBot(game.world));
    expect(game.describe()).toMatchObject({ wave: 4, lives: 4 });
    expect(eventsOf(game, 'cannonHit')).toEqual([]);
  });

  test('only reads, and has an answer on the range', () => {
    for (const game of [start(), start({ range: true })]) {
      run(game, 300);
      const hash = game.hash();
      expect(invadersBot(game.world)).toBe(invadersBot(game.world));
      expect(game.hash()).toBe(hash);
    }
  });
});

test('every entity is a sprite or a shield, with a position', () => {
  const game = start({ players: 2, wave: 7 });
  const { Position, Sprite, Shield } = game.world;
  for (let tick = 0; tick < 6000; tick++) {
    game.step(invadersBot(game.world));
    if (tick % 7 !== 0) continue;
    const drawn = [...select(game.world, [Shield]), ...select(game.world, [Sprite])];
    expect(select(game.world, [Position])).toEqual(drawn);
    expect(select(game.world, [])).toEqual(drawn);
  }
});

test('random play raises no error, and no shield pixel comes back within a wave', () => {
  expect(soak(60_000).games).toBeGreaterThan(5);
});
