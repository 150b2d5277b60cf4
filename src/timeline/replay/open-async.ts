import { snapshotWords } from '../../ecs/state/snapshot.ts';
import type { World } from '../../ecs/world.ts';
import type { Game } from '../game.ts';
import type { Rules } from '../rules.ts';
import { Playback } from './open.ts';
import { parseReplay } from './parse.ts';

// Present in every browser and in Node, but not in the language's own types.
declare function setTimeout(callback: () => void, ms: number): unknown;

/** What {@link openReplayAsync} takes. */
export interface OpenSettings {
  /** An `AbortSignal` that cancels the work. The promise then rejects with its reason. */
  signal?: { throwIfAborted(): void };
  /** Is called after each slice, with the tick that has been reached and how many there are. */
  onProgress?: (tick: number, ticks: number) => void;
}

/** Work is measured in bytes of state touched, not in time, since the headless code has no clock. */
const SLICE_BYTES = 16_000_000;

/**
 * Does what {@link openReplay} does, but yields to the event loop between slices of a few milliseconds, so that a page
 * stays responsive.
 * @example
 * ```ts
 * const watched = await openReplayAsync(rules, text, { signal, onProgress: (tick, ticks) => console.log(tick / ticks) });
 * ```
 */
export async function openReplayAsync<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  source: string | Uint8Array,
  { signal, onProgress }: OpenSettings = {},
): Promise<Game<W, Options, Input, State>> {
  signal?.throwIfAborted();
  const playback = new Playback(rules, parseReplay(source));
  const sliceTicks = Math.ceil(SLICE_BYTES / (4 * snapshotWords(playback.game.world)));
  for (;;) {
    const done = playback.play(sliceTicks);
    onProgress?.(playback.game.tick, playback.ticks);
    if (done) return playback.game;
    await new Promise<void>((resume) => setTimeout(resume, 0));
    signal?.throwIfAborted();
  }
}
