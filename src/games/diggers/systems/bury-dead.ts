import { jointsOn, vectorLength } from 'bulwark-engine';
import { takeOut } from '../roster.ts';
import { MATCH, WEAPON_NAMES } from '../tuning.ts';
import { type DiggersWorld, GUN, NOBODY, PERSON, seatOf } from '../world.ts';

/** What makes a kill the best of its match, besides one for each pixel between the two, up to `far`. */
const MERIT = { far: 160, byPerson: 250, byGround: 220, notByGun: 50, onRope: 90, inAir: 40 };

/** A death counts for whoever last hurt the victim, or set the ground on them. */
export function buryDead(world: DiggersWorld): void {
  const { Digger, Walker, bestKill, tick } = world;
  for (const victim of world.diggers) {
    if (Digger.health[victim] > 0 || Walker.lifted[victim]) continue;
    const by = Digger.hurtBy[victim];
    const killer = tick - Digger.hurtByAt[victim] < MATCH.blameTicks && Digger.who[by] !== NOBODY ? by : 0;
    const cause = Digger.cause[victim];
    Digger.deaths[victim]++;
    if (killer) {
      Digger.kills[killer]++;
      const merit = meritOf(world, killer, victim);
      if (merit >= bestKill.merit) Object.assign(bestKill, { merit, tick, killer, victim, cause });
    }
    takeOut(world, victim);
    world.events.emit('killed', seatOf(world, victim), seatOf(world, killer), cause);
  }
}

function meritOf(world: DiggersWorld, killer: number, victim: number): number {
  const { Digger, Position, Walker } = world;
  const distance = vectorLength(Position.x[killer] - Position.x[victim], Position.y[killer] - Position.y[victim]);
  return (
    1 +
    Math.min(distance, MERIT.far) +
    (Digger.who[killer] === PERSON ? MERIT.byPerson : 0) +
    (Digger.cause[victim] >= WEAPON_NAMES.length ? MERIT.byGround : 0) +
    (Digger.cause[victim] === GUN ? 0 : MERIT.notByGun) +
    (jointsOn(world, killer).length > 0 ? MERIT.onRope : 0) +
    (Walker.grounded[victim] ? 0 : MERIT.inAir)
  );
}
