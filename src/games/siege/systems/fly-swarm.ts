import { cosDegrees, sinDegrees } from 'bulwark-engine';
import { spawnFoe, steer } from '../foes.ts';
import { FIELD, FOES, SWARM } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const LANES = 256;
/** The rings that the lanes follow, about a point over the core. */
const WHEEL = { y: 240, leastPx: 110, mostPx: 330, flatness: 0.3, degreesPerTick: 0.6, ripplePx: 26 };
/** Half of the swarm goes for the core, and the rest for anything this near to it. */
const SPREAD_PX = { core: 20, base: 190 };
const ENTRY = { widthPx: 60, heightPx: 170 };
const AGILITY = 0.04;
/** A gnat picks its course this often, each in its own tick. */
const THINK_EVERY_TICKS = 4;

/** A gnat's `mode` is its lane, which decides its ring and its turn to dive. Its `goalX` is where it will. */
export function launchGnat(world: SiegeWorld, x: number): void {
  const { random } = world;
  const { gnat } = world.foes;
  const scatter = (px: number): number => random.below(px) - random.below(px);
  const index = spawnFoe(world, 'gnat', x + scatter(ENTRY.widthPx), WHEEL.y + scatter(ENTRY.heightPx));
  if (index < 0) return;
  gnat.mode[index] = random.below(LANES);
  gnat.goalX[index] =
    FIELD.coreX + Math.round((2 * random.fraction() - 1) * (random.below(2) ? SPREAD_PX.base : SPREAD_PX.core));
}

/** Gnats wheel over the base as a cloud, and dive one after another. Each bursts on whatever it touches. */
export function flySwarm(world: SiegeWorld): void {
  const { gnat } = world.foes;
  const { firstDiveTicks, lastDiveTicks } = SWARM;
  const divingLanes = (LANES * (world.wave.ticks - firstDiveTicks)) / (lastDiveTicks - firstDiveTicks);
  const { speed } = FOES.gnat;
  for (let index = world.tick % THINK_EVERY_TICKS; index < gnat.count; index += THINK_EVERY_TICKS) {
    const [lane, goalX] = [gnat.mode[index], gnat.goalX[index]];
    if (lane < divingLanes) {
      steer(
        gnat,
        index,
        goalX,
        Math.max(FIELD.plateauY - 30, gnat.y[index] + 20),
        speed,
        2 * THINK_EVERY_TICKS * AGILITY,
      );
      continue;
    }
    const radius = WHEEL.leastPx + ((WHEEL.mostPx - WHEEL.leastPx) * lane) / LANES;
    const degrees = WHEEL.degreesPerTick * world.tick + 0.5 * lane + 37 * (goalX % 7);
    const x = FIELD.coreX + radius * cosDegrees(degrees);
    const y =
      WHEEL.y + WHEEL.flatness * radius * sinDegrees(degrees) + WHEEL.ripplePx * sinDegrees(3 * degrees + goalX);
    steer(gnat, index, x, y, speed, THINK_EVERY_TICKS * AGILITY);
  }
}
