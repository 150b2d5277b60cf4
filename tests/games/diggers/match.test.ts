import * as engine from 'bulwark-engine';
import { checkDeterminism, startGame } from 'bulwark-engine';
import { diggers } from 'bulwark-engine/games';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { CREW } from '../../../assets/diggers/sprites.ts';
import { MATCH } from '../../../src/games/diggers/tuning.ts';
import { randomPeople, soak } from './soak.mjs';

const HERE = { here: true };
const READY = { here: true, ready: true };
const who = (game) => game.describe().players.map(({ isBot }) => (isBot ? 'bot' : 'person'));

function play(game, ticks, input = []) {
  for (let i = 0; i < ticks; i++) game.step(input);
}

test('bots start at once, fight, and give their seats to people', () => {
  const game = startGame(diggers, { seed: 1, bots: 4, level: 'hard' });
  play(game, 1);
  expect([game.describe().phase, who(game)]).toEqual(['playing', ['bot', 'bot', 'bot', 'bot']]);
  play(game, 1200);
  expect(game.describe().players.some(({ kills }) => kills > 0)).toBe(true);
  play(game, 1, [HERE]);
  expect(who(game)).toEqual(['person', 'bot', 'bot', 'bot', 'bot']);
  play(game, 1, [HERE, HERE]);
  expect([game.describe().phase, who(game)]).toEqual(['playing', ['person', 'person', 'bot', 'bot', 'bot']]);
  expect(game.describe().players[1]).toMatchObject({ kills: 0, deaths: 0, health: 100 });
});

test('a match goes from the lobby to a win, and most of the people can have a rematch in another cave', () => {
  const game = startGame(diggers, { seed: 2, bots: 3, theme: 'mine' });
  const { Digger, diggers: entities, ground, match } = game.world;
  const earth = ground.count('earth');
  play(game, 3);
  play(game, 100, [{ ...HERE, climb: 1 }, HERE, HERE]);
  play(game, 1, [READY, READY, HERE]);
  expect([game.describe().phase, ground.count('earth') < earth]).toEqual(['lobby', true]);
  play(game, 1, [HERE, HERE, READY]);
  expect([game.describe().phase, ground.count('earth')]).toEqual(['playing', earth]);
  Digger.kills[entities[1]] = MATCH.killsToWin;
  play(game, 10, [READY, READY, READY]);
  expect(game.describe()).toMatchObject({ phase: 'over', winner: 1 });
  play(game, 60, [HERE, HERE, HERE]);
  play(game, 1, [READY, HERE, HERE]);
  expect(game.describe().phase).toBe('over');
  play(game, 1, [HERE, HERE, READY]);
  expect(game.describe()).toMatchObject({ phase: 'playing', round: 1, theme: 'grotto', winner: null });

  Digger.kills[entities[2]] = 1;
  match.since -= MATCH.mostTicks;
  play(game, 1, [HERE, HERE, HERE]);
  expect(game.describe()).toMatchObject({ phase: 'over', winner: 2 });
});

test('a cave that is left alone keeps its liquids and its ground', () => {
  const game = startGame(diggers, { seed: 5, bots: 0 });
  const { ground, caves } = game.world;
  play(game, 1);
  for (const barrel of engine.select(game.world, [game.world.Barrel])) engine.despawn(game.world, barrel);
  for (const { level } of caves) {
    ground.reset(level);
    const counts = () => ['earth', 'stone', 'wood', 'lava', 'gas'].map((name) => ground.count(name));
    const before = counts();
    play(game, 100);
    expect(counts()).toEqual(before);
  }
});

test('a PNG is a cave, even one with no air, and a bad one is refused', () => {
  const pictureOf = (...rgb) =>
    Buffer.from(encode({ width: 2, height: 1, channels: 3, data: Uint8Array.from(rgb) })).toString('base64');
  const { ground } = startGame(diggers, { seed: 1, picture: pictureOf(0, 0, 0, 200, 90, 30) }).world;
  expect([ground.materialAt(300, 300), ground.colorAt(900, 300)]).toEqual([null, 0xc85a1e]);
  const solid = startGame(diggers, { seed: 1, picture: pictureOf(90, 90, 90, 200, 90, 30) });
  play(solid, 200);
  expect(solid.describe().players.map(({ health }) => health > 0)).toEqual([true, true, true]);
  for (const options of [{ picture: 'cat.png' }, { picture: 'iVBORw0KGgoAAAA' }, { bots: 9 }, { level: 'insane' }])
    expect(() => startGame(diggers, { seed: 1, ...options })).toThrow(engine.OptionError);
});

test('each seat is known by the outline of its hat, without its colour', () => {
  expect(new Set(CREW.map(({ hat }) => hat.join().replaceAll(/\w/g, '#'))).size).toBe(8);
});

test('the rules are repeatable', () => {
  const people = randomPeople();
  const pilot = (world, random) => people(world, random).map((held) => ({ ...held, ready: true }));
  checkDeterminism(diggers, { options: { seed: 3, bots: 8, level: 'hard' }, ticks: 120, pilot });
}, 120_000);

test('random people break nothing, and a save goes on as its game does', () => {
  expect(soak({ ...engine, diggers }, { seed: 4, bots: 8 }, 1000).players).toHaveLength(8);
}, 60_000);
