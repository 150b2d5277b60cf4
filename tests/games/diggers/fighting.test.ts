import { Random } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { proppedRoof, stalactite } from '../../../src/games/diggers/cave/fittings.ts';
import { putThing } from '../../../src/games/diggers/places.ts';
import { WEAPON_NAMES } from '../../../src/games/diggers/tuning.ts';
import { CAUSES, FLAMER, GIRDER_GUN, HOSE } from '../../../src/games/diggers/world.ts';
import { arena, FLOOR_Y } from './arena.ts';

const byMe = (cause) => [[1, 0, CAUSES.indexOf(cause)]];
const siteOn = (ground) => ({ ground, random: new Random(1), seed: 1, lamps: [], barrels: [] });

test.each(WEAPON_NAMES)('the %s kills, and the dead return in two seconds, far away', (name) => {
  const { game, world, play, arm, kills, foe } = arena(300, 350);
  arm(WEAPON_NAMES.indexOf(name));
  world.Digger.health[foe] = 4;
  for (let i = 0; i < 100 && kills().length === 0; i++) play(1, { fire: true, aim: 358 });
  expect(kills()).toEqual(byMe(name));
  play(118);
  expect(game.describe().players[1]).toMatchObject({ health: 0, deaths: 1 });
  play(3);
  const [mine, theirs] = game.describe().players;
  expect([mine.kills, theirs.health, Math.abs(theirs.x - mine.x) > 240]).toEqual([1, 100, true]);
});

test('burning the props brings the roof down, and that counts for whoever lit them', () => {
  const { ground, play, put, arm, kills, me } = arena(300, 420);
  proppedRoof(siteOn(ground), { x: 425, floorY: FLOOR_Y }, true);
  arm(FLAMER);
  play(30, { fire: true, aim: 350 });
  put(me, 550);
  play(30, { fire: true, aim: 190 });
  for (let i = 0; i < 600 && kills().length === 0; i++) play(1);
  expect(kills()).toEqual(byMe('rock'));
});

test('a stalactite that is shot off falls on whoever is under it', () => {
  const { ground, play, kills } = arena(300, 396);
  ground.fillRect(0, 270, 1280, 20, 'rock');
  stalactite(siteOn(ground), 400, 330, 44, 'stone');
  for (let i = 0; i < 400 && kills().length === 0; i++) play(1, { fire: true, aim: 313 });
  expect(kills()).toEqual(byMe('rock'));
});

test('breaching a lake over a tunnel drowns whoever stays in it', () => {
  const { ground, play, put, kills, me, foe } = arena();
  ground.fillRect(250, FLOOR_Y, 150, 40, 'water');
  ground.fillRect(300, FLOOR_Y + 50, 70, 20, null);
  put(foe, 355, FLOOR_Y + 70);
  put(me, 310, FLOOR_Y + 40);
  play(30, { climb: 1 });
  put(me, 100);
  for (let i = 0; i < 700 && kills().length === 0; i++) play(1);
  expect(kills()).toEqual(byMe('water'));
});

test('water turns lava to a crust that bears a digger', () => {
  const { world, ground, play, put, arm, me } = arena();
  ground.fillRect(340, FLOOR_Y, 50, 20, null);
  ground.fillRect(340, FLOOR_Y + 3, 50, 17, 'lava');
  arm(HOSE);
  for (let i = 0; i < 100; i++) play(1, { fire: true, aim: i % 10 });
  play(120);
  put(me, 360, FLOOR_Y - 4);
  play(60);
  expect([ground.count('lava') > 300, world.Digger.health[me]]).toEqual([true, 100]);
});

test('a girder bridges a gap, and a shot barrel counts for whoever shot it', () => {
  const { world, ground, play, put, arm, feetOf, kills, me } = arena(300, 512);
  ground.fillRect(315, FLOOR_Y, 50, 100, null);
  arm(GIRDER_GUN);
  play(1, { fire: true, aim: 5 });
  play(1, { run: 1, jump: true });
  play(50, { run: 1 });
  expect([world.Position.x[me] > 365, feetOf(me) <= FLOOR_Y]).toEqual([true, true]);
  put(me, 400);
  putThing(world, 'Barrel', { x: 500, y: FLOOR_Y - 7 });
  world.Digger.health[world.diggers[1]] = 60;
  play(70, { pick: 1, fire: true, aim: 0 });
  expect(kills()).toEqual(byMe('barrel'));
});

test('a death that nobody caused counts for nobody', () => {
  const { ground, play, kills } = arena();
  ground.fillRect(1060, FLOOR_Y, 90, 30, 'lava');
  play(110);
  expect(kills()).toEqual([[1, -1, CAUSES.indexOf('lava')]]);
});
