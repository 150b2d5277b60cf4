import { tileValue } from 'bulwark-engine';
import { countFoes } from './foes.ts';
import { middleX, middleY, tilesOf } from './tiles.ts';
import type { ToolName } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

const PHASES = ['playing', 'won', 'lost'] as const;

/**
 * What `describe` gives for a game of Siege. Places are middles, in the world's pixels.
 * @see {@link siege}
 */
export interface SiegeState {
  phase: (typeof PHASES)[number];
  score: number;
  /** The wave that is under way, or that comes after this breath. */
  wave: number;
  /** Ticks until that wave begins, or 0 once it has. */
  breath: number;
  width: number;
  core: { x: number; health: number };
  /** The values that are ready to drop, the first one first. */
  next: number[];
  tiles: { id: number; value: number; x: number; y: number }[];
  /** Ticks until each tool is ready. */
  tools: Record<ToolName, number>;
  enemies: number;
  projectiles: number;
}

export function describe(world: SiegeWorld): SiegeState {
  const { play, wave, bullets, shells, bombs } = world;
  return {
    phase: PHASES[play.phase],
    score: world.tally.score,
    wave: wave.number,
    breath: Math.max(-wave.ticks, 0),
    width: world.width,
    core: { x: middleX(world, world.core), health: Math.ceil(play.coreHealth) },
    next: Array.from(world.queue.subarray(0, world.supply.ready), tileValue),
    tiles: tilesOf(world).map((id) => ({
      id,
      value: tileValue(world.Tile.rank[id]),
      x: middleX(world, id),
      y: middleY(world, id),
    })),
    tools: { ...world.recharge },
    enemies: countFoes(world),
    projectiles: bullets.count + shells.count + bombs.count,
  };
}
