import { addTerrain, createWorld, defineState, extendWorld, type Material, type Reaction } from 'bulwark-engine';
import type { MaterialName } from './materials.ts';
import { addProps, MASKS } from './prop-kinds.ts';

export const SCENES = ['valley', 'empty', 'avalanche'] as const;

/**
 * The options of {@link sandbox}. The `scene` is `'valley'`, `'empty'` or `'avalanche'`.
 * @see {@link sandbox}
 */
export interface SandboxOptions {
  scene: (typeof SCENES)[number];
  /** A box for a phone that is held upright. The avalanche has one size. */
  tall: boolean;
}

const WIDE = { width: 768, height: 384 };
const TALL = { width: 360, height: 520 };
const MAX_SHOOTS = 16;
export const SEATS = 8;
export const LARGEST = { width: 2048, height: 1024 };

export function createEmptySandbox(
  { seed, scene, tall }: SandboxOptions & { seed: number },
  seats: number,
  matter: { materials: Record<MaterialName, Material<MaterialName>>; reactions?: Reaction<MaterialName>[] },
) {
  const isAvalanche = scene === 'avalanche';
  const hasProps = seats > 1;
  const room = hasProps ? { entities: 256, masks: MASKS } : { entities: 1 };
  const world = createWorld({ seed, ...(isAvalanche ? LARGEST : tall ? TALL : WIDE), ...room });
  const terrain = addTerrain(world, matter);
  return extendWorld(world, {
    terrain,
    /** Version 1 of the rules has none, and its pieces fall straight down. */
    props: hasProps ? addProps(world, terrain, seats) : undefined,
    scene,
    /** Brushes are this many times as large as their nominal size. */
    brushScale: isAvalanche ? 3 : 1,
    /** The tips of the stalks that are growing. Version 1 of the rules has none. */
    shoots: Array.from({ length: 'seed' in matter.materials ? MAX_SHOOTS : 0 }, (_, i) =>
      defineState(world, `shoot${i}`, { x: 0, y: 0, leftPx: 0 }),
    ),
    /** For each seat, where its tool was in the last tick, and for how many ticks it has been in use. */
    strokes: Array.from({ length: seats }, (_, seat) =>
      defineState(world, `stroke${seat || ''}`, { x: 0, y: 0, ticks: 0 }),
    ),
  });
}

/** The world of the sandbox. */
export interface SandboxWorld extends ReturnType<typeof createEmptySandbox> {}
