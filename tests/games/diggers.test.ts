import { readdirSync, readFileSync } from 'node:fs';
import { checkDeterminism, startGame } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { diggers, winnerOf } from '../../examples/diggers/src/rules.ts';

const SOURCE = 'examples/diggers/src';

function play(game, ticks, input = [{}, {}]) {
  for (let i = 0; i < ticks; i++) game.step(input);
}

/** On a flat floor, 60 pixels apart. */
function duel() {
  const game = startGame(diggers, { seed: 1 });
  const { terrain, Position, width, height } = game.world;
  play(game, 1);
  terrain.fillRect(0, 0, width, height, null);
  terrain.fillRect(0, 200, width, 200, 'earth');
  for (const [player, digger] of game.world.diggers.entries()) Position.x[digger] = 300 + 60 * player;
  play(game, 120);
  return game;
}

test('the example has at most 300 lines', () => {
  const files = readdirSync(SOURCE).filter((name) => name.endsWith('.ts'));
  const text = files.map((name) => readFileSync(`${SOURCE}/${name}`, 'utf8')).join('');
  expect(text.match(/\n/g).length).toBeLessThanOrEqual(300);
});

test('shots hurt the other digger and not their shooter, and a kill scores', () => {
  const game = duel();
  play(game, 130, [{ fire: true }, {}]);
  expect(game.describe().players).toEqual([
    { health: 100, score: 1 },
    { health: 0, score: 0 },
  ]);
  play(game, 100);
  expect([game.describe().players[1].health, winnerOf(game.world)]).toEqual([100, -1]);
});

test('a grenade bounces, makes a crater and hurts its thrower; a digger digs down', () => {
  const game = duel();
  const { ground } = game.describe();
  play(game, 1, [{ grenade: true, aim: 90 }, {}]);
  play(game, 120, [{}, { dig: true, aim: 90 }]);
  expect(game.describe().ground).toBeLessThan(ground - 1500);
  expect(game.describe().players[0].health).toBeLessThan(50);
  expect(game.world.Position.y[game.world.diggers[1]]).toBeGreaterThan(230);
});

test('a falling slab crushes', () => {
  const game = duel();
  game.world.terrain.fillRect(290, 100, 40, 30, 'clay');
  game.world.terrain.loosen(290, 100, 40, 30);
  play(game, 60);
  expect(game.describe().players.map(({ score }) => score)).toEqual([0, 1]);
});

test.each([1, 2])('random play from seed %i is deterministic', (seed) => {
  const pilot = (world, random) =>
    [0, 1].map((player) => ({
      walk: (((world.tick >> 6) + player) % 3) - 1,
      aim: random.below(361) - 180,
      ...Object.fromEntries(['jump', 'dig', 'fire', 'grenade'].map((name) => [name, random.below(3) === 0])),
    }));
  expect(() => checkDeterminism(diggers, { options: { seed }, ticks: 400, pilot })).not.toThrow();
});
