import { despawn, select, vectorLength } from 'bulwark-engine';
import { findDrop, putThing } from '../places.ts';
import { BARRELS, CRATES, DIGGER, STARTING_WEAPONS, WEAPON_NAMES } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY, seatOf, slotOf } from '../world.ts';

const CRATE_FALL_PX = 120;
const CRATE_SPIN_DEGREES = 9;
/** A match opens with a crate in each of its first few moments. */
const OPENING = { crates: 3, everyTicks: 20 };

export function dropSupplies(world: DiggersWorld): void {
  const { Crate, Barrel, Rigid, random, tick } = world;
  const ticks = tick - world.match.since + 1;
  const everyTicks = ticks <= OPENING.crates * OPENING.everyTicks ? OPENING.everyTicks : CRATES.everyTicks;
  const cratePlace =
    ticks % everyTicks === 0 && select(world, [Crate]).length < CRATES.most && findDrop(world, CRATE_FALL_PX);
  if (cratePlace) {
    const crate = putThing(world, 'Crate', cratePlace);
    Crate.weapon[crate] = STARTING_WEAPONS + random.below(WEAPON_NAMES.length - STARTING_WEAPONS);
    Crate.goneAt[crate] = tick + CRATES.lifeTicks;
    Rigid.spin[crate] = CRATE_SPIN_DEGREES * (2 * random.fraction() - 1);
    world.events.emit('dropped', cratePlace.x, cratePlace.y);
  }
  const barrelPlace =
    ticks % BARRELS.everyTicks === 0 && select(world, [Barrel]).length < BARRELS.least && findDrop(world, 0);
  if (!barrelPlace) return;
  putThing(world, 'Barrel', barrelPlace);
  world.events.emit('dropped', barrelPlace.x, barrelPlace.y);
}

export function openCrates(world: DiggersWorld): void {
  const { Crate, Digger } = world;
  for (const crate of select(world, [Crate])) {
    const [x, y] = [middleX(world, crate), middleY(world, crate)];
    const finder = world.diggers.find(
      (digger) =>
        Digger.health[digger] > 0 &&
        vectorLength(middleX(world, digger) - x, middleY(world, digger) - y) < CRATES.reachPx,
    );
    if (finder) {
      const weapon = Crate.weapon[crate];
      Digger.owns[finder] |= 1 << weapon;
      Digger.weapon[finder] = weapon;
      Digger.health[finder] = Math.min(Digger.health[finder] + CRATES.heals, DIGGER.health);
      world.spent[slotOf(world, finder, weapon)] = world.loadedAt[slotOf(world, finder, weapon)] = 0;
      world.events.emit('opened', seatOf(world, finder), weapon);
    }
    if (finder || world.tick >= Crate.goneAt[crate]) despawn(world, crate);
  }
}
