import { addCharge } from '../supply.ts';
import { TOOL_NAMES } from '../tools.ts';
import { SUPPLY } from '../tuning.ts';
import { PLAYING, type SiegeWorld } from '../world.ts';

/** Time makes tiles and tools ready. */
export function recharge(world: SiegeWorld): void {
  if (world.play.phase !== PLAYING) return;
  addCharge(world, 1 / SUPPLY.ticksPerTile);
  for (const tool of TOOL_NAMES) if (world.recharge[tool] > 0) world.recharge[tool]--;
}
