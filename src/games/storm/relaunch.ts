import { noteDamage } from './regrow.ts';
import { PROJECTILE_HEIGHT_PX, PROJECTILE_WIDTH_PX, type StormWorld } from './world.ts';

/** Enough for the view's sparks, however heavy the storm. */
const MAX_HIT_EVENTS_PER_TICK = 24;

/** Counts each hit, and sends every stopped or lost projectile in again. Emits `terrainHit(x, y, rising)` for a few. */
export function relaunch(world: StormWorld): void {
  const { contacts, Position, Velocity, random } = world;
  const eventEvery = Math.ceil(contacts.count / MAX_HIT_EVENTS_PER_TICK);
  let hits = 0;
  for (let i = 0; i < contacts.count; i++) {
    const row = contacts.row[i];
    const rising = Velocity.y[row] < 0;
    if (contacts.carves[i]) {
      const x = Position.x[row] | 0;
      const y = Position.y[row] | 0;
      // The crater juts out one pixel past the projectile.
      noteDamage(world, x - 1, y - 1, x + PROJECTILE_WIDTH_PX, y + PROJECTILE_HEIGHT_PX);
      if (hits++ % eventEvery === 0) world.events.emit('terrainHit', contacts.pixelX[i], contacts.pixelY[i], +rising);
    }
    Position.x[row] = random.below(world.width - PROJECTILE_WIDTH_PX + 1);
    // A varied start, or all of one speed would fly in rows.
    const lead = random.below(Math.abs(Velocity.y[row]));
    Position.y[row] = rising ? world.height - 1 - lead : 1 - PROJECTILE_HEIGHT_PX + lead;
  }
  world.tally.hits += hits;
}
