import { despawn, select } from 'bulwark-engine';
import { speciesOf } from '../fleet.ts';
import { FRAME } from '../masks.ts';
import { EXPLOSION_INSET_PX, isFlying, NO_CONTACT, spawnBurst, stopProjectile, takeContact } from '../projectiles.ts';
import { explodeSaucer, finishShot, SAUCER_FLYING } from '../saucer.ts';
import { currentPlayer } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const CEILING_Y = 36;
const EXPLOSION_TICKS = 16;

/** A shot kills the alien or saucer that it touches, and bursts on anything else or at the top of the screen. */
export function landShot(world: InvadersWorld): void {
  const { saucer } = world;
  const shot = world.shot.entity;
  if (!isFlying(world, shot)) return;
  const contact = takeContact(world, shot);
  if (contact === NO_CONTACT) {
    if (world.Position.y[shot] <= CEILING_Y) stopProjectile(world, shot);
    return;
  }
  const alien = alienUnder(world, shot);
  if (alien) {
    despawn(world, shot);
    kill(world, alien);
  } else if (saucer.stage === SAUCER_FLYING && world.contacts.target[contact] === saucer.entity) {
    despawn(world, shot);
    explodeSaucer(world);
    finishShot(world);
  } else {
    stopProjectile(world, shot);
  }
}

/** A contact names one target, and that may be a bomb or a burst which overlaps the alien. */
function alienUnder(world: InvadersWorld, shot: number): number {
  const { Alien, Position, Sprite, masks } = world;
  for (const alien of select(world, [Alien])) {
    const x = Position.x[shot] - Position.x[alien];
    const y = Position.y[shot] - Position.y[alien];
    if (masks[Sprite.frame[alien]].overlaps(masks[FRAME.shot], x, y)) return alien;
  }
  return 0;
}

function kill(world: InvadersWorld, alien: number): void {
  const { fleet, Position } = world;
  const index = world.Alien.index[alien];
  const { insetPx, points } = speciesOf(index);
  const x = Position.x[alien] - insetPx + EXPLOSION_INSET_PX;
  const y = Position.y[alien];
  despawn(world, alien);
  world.aliens[index] = 0;
  world.living[index] = 0;
  fleet.count--;
  fleet.lastKillTick = world.tick;
  world.shot.entity = spawnBurst(world, FRAME.alienExplosion, x, y, EXPLOSION_TICKS);
  currentPlayer(world).score += points;
  world.events.emit('alienKilled', points, x, fleet.count);
}
