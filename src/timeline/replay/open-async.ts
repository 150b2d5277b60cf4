import { snapshotWords } from '../../ecs/snapshot.ts';
import type { World } from '../../ecs/world.ts';
import type { Game } from '../game.ts';
import type { Rules } from '../rules.ts';
import { Playback } from './open.ts';
import { parseReplay } from './parse.ts';

// Present in every browser and in Node, but not in the language's own types.
declare function setTimeout(callback: () => void, ms: number): unknown;

export interface OpenSettings {
  /** An `AbortSignal`. The promise then rejects with its reason. */
  signal?: { throwIfAborted(): void };
  onProgress?: (tick: number, ticks: number) => void;
}

/** Work is measured in bytes of state touched, not in time, since the headless code has no clock. */
const SLICE_BYTES = 16_000_000;

/** Like `openReplay`, but it yields to the event loop between slices of a few milliseconds. */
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
