import type { Edition } from './editions.ts';
import { buildLandscape } from './landscape.ts';
import { rankOf, type SiegeOptions } from './options.ts';
import { takeFromQueue } from './supply.ts';
import { landingAt, spawnTurret } from './tiles.ts';
import { raiseShield } from './tools.ts';
import { CORE, FIELD, SUPPLY, TILES } from './tuning.ts';
import { announceWave } from './waves.ts';
import { createEmptyWorld, type SiegeWorld } from './world.ts';

/** The middles of the first shields, from the foot of the core. */
const FIRST_SHIELDS = [
  [-84, -112],
  [0, -132],
  [84, -112],
];

export function createSiege(
  { seed, difficulty, wave, tiles }: SiegeOptions & { seed: number },
  edition: Edition,
): SiegeWorld {
  const world = createEmptyWorld(seed, edition.difficulties[difficulty], edition);
  const { Position, Crate, core } = world;
  buildLandscape(world, seed);
  Position.x[core] = FIELD.coreX - CORE.width / 2;
  Position.y[core] = FIELD.plateauY - CORE.height;
  Crate.grounded[core] = 1;
  for (const [dx, dy] of FIRST_SHIELDS) raiseShield(world, FIELD.coreX + dx, FIELD.plateauY + dy);
  announceWave(world, wave);
  for (let i = 0; i < SUPPLY.shown; i++) takeFromQueue(world);
  for (const [value, x] of tiles) {
    const landing = landingAt(world, x);
    Crate.grounded[spawnTurret(world, rankOf(value), landing.x, landing.y - TILES.sidePx)] = 1;
  }
  return world;
}
