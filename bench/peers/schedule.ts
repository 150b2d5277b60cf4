// Decides who runs at which count, so that a machine with no GPU finishes in minutes.
import type { Flags } from './flags.ts';
import { shortCount } from './format.ts';
import type { Result } from './heat.ts';
import { type Entry, SHIELD_BULLETS, SHIELD_CONTENDERS, SPRITE_CONTENDERS, type SpriteContender } from './protocol.ts';

/** Everyone runs up to here, and the targets are judged here. */
export const TARGET_COUNT = 100_000;
const MAX_FRAME_MS = 8000;
/** A Pixi sprite takes about a kilobyte of heap, and every contender's page is open at once. */
const MAX_PIXI_SPRITES = 250_000;
const ROUNDS = 8;
const HEAVY_ROUNDS = 3;

export type Skipped = Entry & { reason: string };

export interface Heat {
  entries: Entry[];
  skipped: Skipped[];
  rounds: number;
}

export function planSprites(flags: Flags, count: number, earlier: readonly Result[]): Heat {
  const heavy = count > TARGET_COUNT;
  const heat: Heat = { entries: [], skipped: [], rounds: flags.rounds ?? (heavy ? HEAVY_ROUNDS : ROUNDS) };
  for (const contender of SPRITE_CONTENDERS.filter((name) => flags.contenders.includes(name))) {
    const entry: Entry = { scene: 'sprites', contender, count };
    const reason = heavy ? reasonToSkip(contender, count, earlier) : undefined;
    if (reason) heat.skipped.push({ ...entry, reason });
    else heat.entries.push(entry);
  }
  return heat;
}

export function planShields(flags: Flags): Heat {
  const contenders = SHIELD_CONTENDERS.filter((name) => flags.contenders.includes(name));
  const entries = contenders.map((contender): Entry => ({ scene: 'shields', contender, count: SHIELD_BULLETS }));
  return { entries, skipped: [], rounds: flags.rounds ?? ROUNDS };
}

function reasonToSkip(contender: SpriteContender, count: number, earlier: readonly Result[]): string | undefined {
  if (contender === 'pixi-sprites' && count > MAX_PIXI_SPRITES) return 'its objects would take too much memory';
  const last = earlier.findLast((result) => result.contender === contender && result.count >= TARGET_COUNT);
  if (!last) return undefined;
  const expectedMs = (last.frameMs.p50 * count) / last.count;
  if (expectedMs <= MAX_FRAME_MS) return undefined;
  return `going by ${shortCount(last.count)}, a frame would take ${(expectedMs / 1000).toFixed(1)} s (limit: ${MAX_FRAME_MS / 1000} s)`;
}
