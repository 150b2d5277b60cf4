import { culpritAt } from '../blame.ts';
import { hurt } from '../harm.ts';
import { HAZARDS } from '../tuning.ts';
import { DIGGER_MASK, type DiggersWorld, MASKS } from '../world.ts';

export function crushDiggers(world: DiggersWorld): void {
  const { Digger, Walker, Position, Crate, Barrel, ground, tick } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    const [x, y, pinnedBy] = [Position.x[digger], Position.y[digger], Walker.crushedBy[digger]];
    if (pinnedBy && !Crate.has[pinnedBy] && !Barrel.has[pinnedBy])
      hurt(world, digger, HAZARDS.pinned, culpritAt(world, x, y, digger), 'rock');
    if (tick < Digger.struckAt[digger] + HAZARDS.rockEveryTicks) continue;
    const piece = ground.crushing(MASKS[DIGGER_MASK], x, y - 1);
    // What it rides down on, or falls beside, has not come down on it.
    const speed = piece && piece.y < y ? piece.speed - Math.max(world.Velocity.y[digger], 0) : 0;
    if (!piece || speed < HAZARDS.leastRockSpeed) continue;
    Digger.struckAt[digger] = tick;
    hurt(world, digger, HAZARDS.rock * speed * Math.sqrt(piece.pixels), culpritAt(world, x, y, digger), 'rock');
  }
}
