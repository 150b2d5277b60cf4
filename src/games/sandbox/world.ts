import { addTerrain, createWorld, defineState, extendWorld, type Material } from 'bulwark-engine';

export const MATERIALS = {
  sand: { color: 0xe6c172, flow: 'powder' },
  snow: { color: 0xe4eefa, flow: 'powder', density: 0.5 },
  gravel: { color: 0x8f8a92, flow: 'powder', hardness: 2 },
  water: { color: 0x2680eb, flow: 'liquid', density: 1 },
  oil: { color: 0xe0860f, flow: 'liquid', density: 0.8 },
  slime: { color: 0x48d43c, flow: 'liquid', density: 1.5 },
  earth: { color: 0x8a5a36 },
  stone: { color: 0x646580, hardness: 3 },
  steel: { color: 0xa9bdd1, hardness: Number.POSITIVE_INFINITY },
} as const satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;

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
export const SEATS = 8;
export const LARGEST = { width: 2048, height: 1024 };

export function createEmptySandbox({ seed, scene, tall }: SandboxOptions & { seed: number }, seats: number) {
  const isAvalanche = scene === 'avalanche';
  const world = createWorld({ seed, ...(isAvalanche ? LARGEST : tall ? TALL : WIDE), entities: 1 });
  return extendWorld(world, {
    terrain: addTerrain(world, { materials: MATERIALS }),
    scene,
    /** Brushes are this many times as large as their nominal size. */
    brushScale: isAvalanche ? 3 : 1,
    /** For each seat, where its tool was in the last tick, and for how many ticks it has been in use. */
    strokes: Array.from({ length: seats }, (_, seat) =>
      defineState(world, `stroke${seat || ''}`, { x: 0, y: 0, ticks: 0 }),
    ),
  });
}

/** The world of the sandbox. */
export interface SandboxWorld extends ReturnType<typeof createEmptySandbox> {}
