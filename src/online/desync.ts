import type { NamedSnapshot } from '../ecs/state/named-snapshot.ts';
import type { Game } from '../timeline/game.ts';

/**
 * How this machine's game differed from the others'. It is plain data, so `JSON.stringify` makes a report of it.
 * @see {@link joinMatch}
 */
export interface Desync {
  /** `game` and `rulesVersion` are the `id` and the `version` of the rules. */
  readonly game: string;
  readonly rulesVersion: number;
  /** The first tick at which the hashes were found to differ. They are compared every 256 ticks. */
  readonly tick: number;
  /** The tick at which the two states were held side by side. It is 0 if no other player could give theirs. */
  readonly comparedAt: number;
  /** Each part of the state that differed there, with the first byte that did and how many did. */
  readonly parts: readonly { readonly name: string; readonly firstByte: number; readonly bytes: number }[];
}

/** `ours` is this machine's state at the tick that `right` is at. */
export function describeDesync(tick: number, right: Game, ours: NamedSnapshot | undefined): Desync {
  const parts = Object.entries(ours ? right.snapshot() : {}).flatMap(([name, theirs]) => {
    const own = ours?.[name] ?? [];
    let [firstByte, bytes] = [0, 0];
    for (let i = Math.max(own.length, theirs.length) - 1; i >= 0; i--) {
      if ((own[i] ?? 0) !== (theirs[i] ?? 0)) [firstByte, bytes] = [i, bytes + 1];
    }
    return bytes > 0 ? { name, firstByte, bytes } : [];
  });
  return { game: right.rules.id, rulesVersion: right.rules.version, tick, comparedAt: right.tick, parts };
}
