// A digger's coming and going, and how the diggers rank.
import { despawn, jointsOn } from 'bulwark-engine';
import { MATCH } from './tuning.ts';
import { ABSENT, type DiggersWorld, NOBODY } from './world.ts';

/** It stays where it is, unseen and untouched, until `returnDead` brings it back. */
export function takeOut(world: DiggersWorld, digger: number, ticks = MATCH.respawnTicks): void {
  const { Digger, Walker, Velocity, Body } = world;
  for (const rope of jointsOn(world, digger)) despawn(world, rope);
  Digger.health[digger] = Velocity.x[digger] = Velocity.y[digger] = 0;
  Digger.returnsAt[digger] = world.tick + ticks;
  Walker.lifted[digger] = 1;
  Body.layers[digger] = ABSENT;
}

/** It comes back at once, with no score. */
export function startAfresh(world: DiggersWorld, digger: number): void {
  const { Digger } = world;
  takeOut(world, digger, 0);
  Digger.kills[digger] = Digger.deaths[digger] = Digger.damageDealt[digger] = Digger.isReady[digger] = 0;
}

/** Those in the game, by most kills, then by fewest deaths, and then by most damage dealt. */
export function standings({ diggers, Digger }: DiggersWorld): number[] {
  const { who, kills, deaths, damageDealt } = Digger;
  return diggers
    .filter((digger) => who[digger] !== NOBODY)
    .sort((a, b) => kills[b] - kills[a] || deaths[a] - deaths[b] || damageDealt[b] - damageDealt[a]);
}
