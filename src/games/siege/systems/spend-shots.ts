import { OUT_OF_FIELD } from 'bulwark-engine';
import { ARMS_BY_INDEX } from '../arms.ts';
import { rowX, rowY } from '../foes.ts';
import { blastCrater, hurtFoesNear } from '../harm.ts';
import { FRAME } from '../masks.ts';
import { GUNS } from '../tuning.ts';
import type { ShotPool, SiegeWorld } from '../world.ts';

/** Removes the projectiles that have hit or run out. Flak and shells burst as they go. Emits `flakBurst(x, y)`. */
export function spendShots(world: SiegeWorld): void {
  const { bullets, shells, Bouncer } = world;
  const splash = (pool: ShotPool, index: number, radiusPx: number, share: number): void =>
    hurtFoesNear(world, rowX(pool, index), rowY(pool, index), radiusPx, share * ARMS_BY_INDEX[pool.arm[index]].damage);
  const { lifeTicks } = bullets;
  for (let index = bullets.count - 1; index >= 0; index--) {
    if (lifeTicks[index] > 0 && --lifeTicks[index] > 0) continue;
    if (bullets.frame[index] === FRAME.flak) {
      splash(bullets, index, GUNS.flak.splashPx, GUNS.flak.splashShare);
      world.events.emit('flakBurst', rowX(bullets, index), rowY(bullets, index));
    }
    bullets.release(index);
  }
  const { fuseTicks, shockPx, craterPx } = GUNS.mortar;
  for (let index = shells.count - 1; index >= 0; index--) {
    if (Bouncer.impact[shells.first + index] > 0)
      shells.lifeTicks[index] = Math.min(shells.lifeTicks[index], fuseTicks);
    if (shells.lifeTicks[index] > 0 && --shells.lifeTicks[index] > 0) continue;
    splash(shells, index, shockPx, 1);
    blastCrater(world, world.ground, rowX(shells, index), rowY(shells, index), craterPx);
    shells.release(index);
  }
  spendBombs(world);
}

/** A gnat may be outside the field, on its way in. */
function spendBombs({ contacts, bombs, foes: { gnat }, events }: SiegeWorld): void {
  for (let i = 0; i < contacts.count; i++) {
    if (contacts.entity[i] === bombs.entity) bombs.release(bombs.indexOf(contacts.row[i]));
    else if (contacts.entity[i] === gnat.entity && contacts.target[i] !== OUT_OF_FIELD) {
      events.emit('struck', contacts.pixelX[i], contacts.pixelY[i]);
      gnat.release(gnat.indexOf(contacts.row[i]));
    }
  }
}
