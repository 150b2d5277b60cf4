import { eraseFromShields, OUT_OF_FIELD } from 'bulwark-engine';
import { ARMS_BY_INDEX } from '../arms.ts';
import { blastCrater, chipHull, hurtFoeAt, hurtFriend } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { BOMBS, FOES, GUNS, MOTHERSHIP } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

/** Turns this tick's contacts into damage. The projectiles stay until `erode` has made their craters. */
export function landHits(world: SiegeWorld): void {
  const { contacts, bullets, shells, bombs } = world;
  for (let i = 0; i < contacts.count; i++) {
    const entity = contacts.entity[i];
    if (entity === bullets.entity) landBullet(world, i);
    else if (contacts.target[i] === OUT_OF_FIELD) continue;
    else if (entity === shells.entity) landShell(world, i);
    else if (entity === bombs.entity) landBomb(world, i);
    else
      hurtFriend(
        world,
        contacts.target[i],
        contacts.target[i] === world.core ? FOES.gnat.coreDamage : FOES.gnat.tileDamage,
      );
  }
}

/** Emits `struck(x, y)` on an enemy, and `crumbled(x, y, color)` on the ground. */
function landBullet(world: SiegeWorld, i: number): void {
  const { contacts, bullets, ground } = world;
  const index = contacts.row[i] - bullets.first;
  const { damage, gun } = ARMS_BY_INDEX[bullets.arm[index]];
  const [target, x, y] = [contacts.target[i], contacts.pixelX[i], contacts.pixelY[i]];
  // If every spark of a storm made a crater, there would be no hills left in a minute.
  const leavesMark = gun !== 'storm' || (x + y + world.tick) % GUNS.storm.carvesOneIn === 0;
  bullets.lifeTicks[index] = 0;
  contacts.carves[i] = target === ground.entity && leavesMark ? 1 : 0;
  if (contacts.carves[i]) world.events.emit('crumbled', x, y, ground.colorAt(x, y) ?? 0);
  else if (target === world.hull.entity) chipHull(world, x, y, damage);
  else if (hurtFoeAt(world, target, contacts.targetRow[i], damage) && leavesMark) world.events.emit('struck', x, y);
}

function landShell(world: SiegeWorld, i: number): void {
  const { contacts, shells } = world;
  const index = contacts.row[i] - shells.first;
  shells.lifeTicks[index] = contacts.carves[i] = 0;
  if (contacts.target[i] === world.hull.entity) {
    chipHull(world, contacts.pixelX[i], contacts.pixelY[i], ARMS_BY_INDEX[shells.arm[index]].damage);
  }
}

/** Emits `shieldHit(x, y)` on a shield. */
function landBomb(world: SiegeWorld, i: number): void {
  const { contacts, ground } = world;
  const [target, x, y] = [contacts.target[i], contacts.pixelX[i], contacts.pixelY[i]];
  const isPlasma = world.Sprite.frame[contacts.row[i]] === FRAME.plasma;
  const { damage, craterPx } = isPlasma ? MOTHERSHIP.plasma : BOMBS;
  hurtFriend(world, target, damage);
  if (!world.shields.includes(target)) {
    blastCrater(world, ground, x, y, craterPx);
    return;
  }
  if (isPlasma) eraseFromShields(world, MASKS[FRAME.crater], x - BOMBS.craterPx, y - BOMBS.craterPx);
  world.events.emit('shieldHit', x, y);
}
