// The heaviest play that Siege has: a late swarm and its mothership against five storms, with the ground on the move.
import type { SiegeInput } from './command.ts';
import type { SiegeOptions } from './options.ts';
import { FIELD } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

const TURRETS = [
  [1024, -70],
  [1024, 70],
  [1024, -110],
  [1024, 110],
  [1024, 230],
  [512, 150],
  [256, -150],
  [128, 70],
  [64, -70],
  [32, 190],
  [16, -190],
];

export const HEAVIEST_OPTIONS: SiegeOptions & { seed: number } = {
  seed: 5,
  difficulty: 'normal',
  wave: 35,
  tiles: TURRETS.map(([value, dx]) => [value, FIELD.coreX + dx]),
};

/** The ticks between which it has over 5,000 projectiles and 500 enemies. */
export const HEAVIEST_TICKS = { first: 420, last: 750 };

/** Calls the wave at once, and then uses each tool as soon as it can. */
export function heaviestPilot({ tick, recharge }: SiegeWorld): SiegeInput {
  if (tick === 0) return { proceed: true };
  if (tick < HEAVIEST_TICKS.first - 60) return {};
  if (recharge.sand === 0) return { sand: [FIELD.coreX - 300, FIELD.plateauY] };
  if (recharge.dig === 0) return { dig: [FIELD.coreX - 300, FIELD.plateauY + 30] };
  return recharge.shield === 0 ? { shield: [FIELD.coreX, FIELD.plateauY - 170] } : {};
}
