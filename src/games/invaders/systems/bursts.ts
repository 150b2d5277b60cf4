// A stopped projectile's last three steps. The crater is carved on the tick that the burst appears: the burst is lit
// and has the crater's shape, so nothing can see the hole or pass through it until the burst goes.
import { despawn } from 'bulwark-engine';
import { chargeOf, EXPLOSION_INSET_PX, isAlienExploding, PLUNGER, ROLLING, spawnBurst } from '../projectiles.ts';
import { finishShot } from '../saucer.ts';
import { wipeCell } from '../shields.ts';
import type { InvadersWorld } from '../world.ts';

/** Hands `erode` a carving contact for each projectile whose fuse ends now, whatever it stopped on. */
export function detonate(world: InvadersWorld): void {
  carve(world, world.shot.entity);
  for (const { entity } of world.bombs) carve(world, entity);
}

export function showBursts(world: InvadersWorld): void {
  replaceWithBurst(world, world.shot);
  for (const slot of world.bombs) replaceWithBurst(world, slot);
}

/** Removes the bursts whose time is up, which frees the shot or that kind of bomb. */
export function fadeBursts(world: InvadersWorld): void {
  const { shot, bombs, Position } = world;
  if (hasFaded(world, shot.entity)) {
    if (isAlienExploding(world)) wipeCell(world, Position.x[shot.entity] - EXPLOSION_INSET_PX, Position.y[shot.entity]);
    despawn(world, shot.entity);
    finishShot(world);
  }
  for (let kind = 0; kind < bombs.length; kind++) {
    const slot = bombs[kind];
    if (!hasFaded(world, slot.entity)) continue;
    despawn(world, slot.entity);
    slot.entity = 0;
    slot.count = 0;
    slot.held = kind === ROLLING || (kind === PLUNGER && world.fleet.count === 1);
  }
}

function isFuseOut({ Fuse, tick }: InvadersWorld, entity: number): boolean {
  return Fuse.has[entity] === 1 && Fuse.burstTick[entity] !== 0 && tick >= Fuse.burstTick[entity];
}

function hasFaded({ Burst, tick }: InvadersWorld, entity: number): boolean {
  return Burst.has[entity] === 1 && tick >= Burst.goneTick[entity];
}

function carve(world: InvadersWorld, entity: number): void {
  if (!isFuseOut(world, entity)) return;
  // `erode` carves every shield in reach, so any of them will do as the target.
  world.contacts.add(entity, entity, world.ground, world.Position.x[entity], world.Position.y[entity], true);
}

function replaceWithBurst(world: InvadersWorld, holder: { entity: number }): void {
  const { entity } = holder;
  if (!isFuseOut(world, entity)) return;
  const { crater, craterX, craterY, burstTicks } = chargeOf(world, entity);
  const x = world.Position.x[entity] + craterX;
  const y = world.Position.y[entity] + craterY;
  despawn(world, entity);
  holder.entity = spawnBurst(world, crater, x, y, burstTicks);
  world.events.emit('projectileBurst', x, y, holder === world.shot ? 0 : 1);
}
