import { findReturn } from '../places.ts';
import { DIGGER, MATCH, STARTING_WEAPONS, WEAPON_NAMES } from '../tuning.ts';
import { type DiggersWorld, GUN, NOBODY, seatOf, slotOf } from '../world.ts';

export function returnDead(world: DiggersWorld): void {
  const { Digger, Walker, Position, Body, Mind, diggers, tick } = world;
  for (const digger of diggers) {
    if (!Walker.lifted[digger] || Digger.who[digger] === NOBODY || tick < Digger.returnsAt[digger]) continue;
    const { x, y } = findReturn(world, digger);
    Position.x[digger] = Math.floor(x - DIGGER.width / 2);
    Position.y[digger] = y - DIGGER.height;
    Walker.lifted[digger] = Body.layers[digger] = 0;
    Digger.health[digger] = DIGGER.health;
    Digger.shieldedUntil[digger] = tick + MATCH.shieldTicks;
    Digger.hurtBy[digger] = Digger.burnsUntil[digger] = Digger.breathUsed[digger] = Mind.seenTicks[digger] = 0;
    Digger.owns[digger] = (1 << STARTING_WEAPONS) - 1;
    if (Digger.weapon[digger] >= STARTING_WEAPONS) Digger.weapon[digger] = GUN;
    const slot = slotOf(world, digger, 0);
    for (const counts of [world.spent, world.loadedAt]) counts.fill(0, slot, slot + WEAPON_NAMES.length);
    world.events.emit('returned', seatOf(world, digger));
  }
}
