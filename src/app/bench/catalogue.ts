import type { Ramp, Scene } from '../../devtools/benchmark/scene.ts';

/** What a game's page/bench-scenes.ts may export. */
interface BenchScenes {
  scenes?: readonly Scene[];
  /** Offered, but not run unless chosen. */
  optionalScenes?: readonly Scene[];
  ramps?: readonly Ramp[];
}

const games = Object.values(import.meta.glob<BenchScenes>('../../games/*/page/bench-scenes.ts', { eager: true }));

export const DEFAULT_SCENES: readonly Scene[] = games.flatMap(({ scenes = [] }) => scenes);
export const SCENES: readonly Scene[] = games.flatMap(({ scenes = [], optionalScenes = [] }) => [
  ...scenes,
  ...optionalScenes,
]);
export const RAMPS: readonly Ramp[] = games.flatMap(({ ramps = [] }) => ramps);
