import { despawn, jointsOn } from 'bulwark-engine';
import { noteDisturbance } from '../blame.ts';
import { DIG, DIGGER } from '../tuning.ts';
import { DIGGER_MASK, type DiggersWorld, MASKS, middleX, middleY, roundedBox } from '../world.ts';

/** A tunnel is wider and taller than a digger, and its floor is flush with the feet. */
const BITE = roundedBox(DIGGER.width + 6, DIGGER.height + 5, 4);
const BITE_AHEAD_PX = 2;
const CHIPS_EVERY_TICKS = 4;

/** A digger that keeps pushing against the ground goes through it, in any of eight directions. */
export function dig(world: DiggersWorld): void {
  const { Digger, Intent, Position, ground, tick } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    const [run, climb] = [Intent.run[digger], Intent.climb[digger]];
    const isDigging = tick < Digger.digsUntil[digger];
    Digger.pushedTicks[digger] = isPushing(world, digger) ? Math.min(Digger.pushedTicks[digger] + 1, DIG.pushTicks) : 0;
    if (run === 0 && climb === 0) Digger.digsUntil[digger] = 0;
    else if (isDigging || Digger.pushedTicks[digger] === DIG.pushTicks) {
      const [aheadX, aheadY] = [
        middleX(world, digger) + 10 * run,
        middleY(world, digger) + (climb < 0 ? 15 : 10) * climb,
      ];
      const [material, color] = [ground.materialAt(aheadX, aheadY), ground.colorAt(aheadX, aheadY)];
      const left = Position.x[digger] - (BITE.width - DIGGER.width) / 2 + BITE_AHEAD_PX * run;
      const top = Position.y[digger] + DIGGER.height - BITE.height + BITE_AHEAD_PX * climb;
      if (ground.fillMask(BITE, left, top, { dig: DIG.power }) === 0) continue;
      for (const rope of jointsOn(world, digger)) despawn(world, rope);
      Digger.digsUntil[digger] = tick + DIG.lastsTicks;
      Digger.digPace[digger] = material === 'stone' || material === 'steel' ? DIG.stonePace : DIG.pace;
      noteDisturbance(world, aheadX, aheadY, digger);
      if (color !== null && tick % CHIPS_EVERY_TICKS === 0)
        world.events.emit('dug', Math.round(aheadX), Math.round(aheadY), color);
    }
  }
}

function isPushing(world: DiggersWorld, digger: number): boolean {
  const { Intent, Walker, Position, Digger, ground } = world;
  const [run, climb] = [Intent.run[digger], Intent.climb[digger]];
  const [x, y] = [Position.x[digger], Position.y[digger]];
  if (Walker.buried[digger]) return true;
  if (climb !== 0 && ground.overlaps(MASKS[DIGGER_MASK], x, y + (climb < 0 ? -6 : 1))) return true;
  const hasPurchase = Walker.grounded[digger] || Digger.isSwimming[digger] || climb < 0;
  return run !== 0 && Boolean(hasPurchase) && Walker.blocked[digger] === run;
}
