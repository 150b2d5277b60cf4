// Decides who runs at which count, so that a machine with no GPU finishes in minutes.
import type { Flags } from './flags.ts';
import { shortCount } from './format.ts';
import type { Result } from './heat.ts';
import { type Contender, type Entry, SCENES, type SceneName } from './protocol.ts';

/** Everyone runs up to here, and the ratios are taken here. */
export const MAIN_COUNT = 100_000;
const MAX_FRAME_MS = 8000;
/** Of Pixi's sprites or Phaser's images. Each takes about a kilobyte of heap, and every contender's page is open at once. */
const MAX_OBJECTS = 250_000;
/** Bullets against the shields or the bodies, and sprites in the camera's view. */
export const FIXED_COUNTS: Partial<Record<SceneName, number[]>> = {
  shields: [1000],
  camera: [1000],
  bodies: [10_000],
};
const ROUNDS = 8;
/** Software WebGL draws one frame in such a turn, and the main ratios should not rest on eight. */
const MAIN_ARTWORK_ROUNDS = 12;
const HEAVY_ROUNDS = 3;

export type Skipped = Entry & { reason: string };

export interface Heat {
  entries: Entry[];
  skipped: Skipped[];
  rounds: number;
}

export function countsOf(scene: SceneName, flags: Flags): number[] {
  return FIXED_COUNTS[scene] ?? flags.counts;
}

export function planHeat(scene: SceneName, count: number, flags: Flags, earlier: readonly Result[]): Heat {
  const heavy = count > MAIN_COUNT;
  const isMain = scene === 'artwork' && count === MAIN_COUNT;
  const rounds = flags.rounds ?? (heavy ? HEAVY_ROUNDS : isMain ? MAIN_ARTWORK_ROUNDS : ROUNDS);
  const heat: Heat = { entries: [], skipped: [], rounds };
  const contenders: readonly Contender[] = SCENES[scene];
  for (const contender of contenders.filter((name) => flags.contenders.includes(name))) {
    const entry = { scene, contender, count } as Entry;
    const reason = heavy ? reasonToSkip(entry, earlier) : undefined;
    if (reason) heat.skipped.push({ ...entry, reason });
    else heat.entries.push(entry);
  }
  return heat;
}

function reasonToSkip({ scene, contender, count }: Entry, earlier: readonly Result[]): string | undefined {
  const hasObjects =
    ['pixi-sprites', 'phaser-images'].includes(contender) || (scene === 'artwork' && contender === 'phaser-canvas');
  if (hasObjects && count > MAX_OBJECTS) return 'its objects would take too much memory';
  const last = earlier.findLast((row) => row.scene === scene && row.contender === contender && row.count >= MAIN_COUNT);
  if (!last) return undefined;
  const expectedMs = (last.frameMs.p50 * count) / last.count;
  if (expectedMs <= MAX_FRAME_MS) return undefined;
  return `going by ${shortCount(last.count)}, a frame would take ${(expectedMs / 1000).toFixed(1)} s (limit: ${MAX_FRAME_MS / 1000} s)`;
}
