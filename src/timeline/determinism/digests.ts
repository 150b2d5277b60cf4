// A number for each part of a world's state, cheap enough to be taken after every system.

import { ChangeReader } from '../../bitmap/changes.ts';
import type { Raster } from '../../bitmap/raster.ts';
import { mixRanges } from '../../ecs/state/hash.ts';
import { type Part, wordsInUse } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';

export type Digest = () => number;

const lanes = new Int32Array(2);

export function digestWords(words: Int32Array, ranges: readonly number[] = [0, words.length]): number {
  mixRanges(lanes.fill(1), words, ranges);
  return lanes[0] ^ lanes[1];
}

/** Reads only the rows that were written since the last call. */
export function followBitmap(bitmap: Raster): Digest {
  const words = new Int32Array(bitmap.pixels.buffer);
  const wide = bitmap.stride >> 2;
  const rows = new Int32Array(bitmap.height);
  const watcher = new ChangeReader(bitmap.changes).skip();
  let sum = 0;
  const readRows = (_left: number, top: number, _width: number, height: number): void => {
    for (let y = top; y < top + height; y++) {
      const row = digestWords(words, [y * wide, (y + 1) * wide]);
      sum = (sum + row - rows[y]) | 0;
      rows[y] = row;
    }
  };
  readRows(0, 0, 0, bitmap.height);
  return () => {
    watcher.take(readRows);
    return sum;
  };
}

function followPart(part: Part): Digest {
  if (part.chunks?.bitmap) return followBitmap(part.chunks.bitmap);
  return () => {
    part.beforeRead?.();
    return digestWords(part.words, wordsInUse(part));
  };
}

export class StateDigests {
  /** For each part, as of the last `takeChanges`. */
  readonly latest: number[];
  private readonly parts: readonly Part[];
  private readonly digests: Digest[];

  constructor(world: World) {
    this.parts = [...world.registry.parts];
    this.digests = this.parts.map(followPart);
    this.latest = this.digests.map((digest) => digest());
  }

  /** The index and then the digest of each part that has changed since the last call. */
  takeChanges(): number[] {
    const { digests, latest } = this;
    const changes: number[] = [];
    for (let i = 0; i < digests.length; i++) {
      const digest = digests[i]();
      if (digest !== latest[i]) changes.push(i, digest);
      latest[i] = digest;
    }
    return changes;
  }

  /** A part that was written where no snapshot looks: in a row that is not in use, or in a bitmap's `pixels`. */
  findStrayWrite(): Part | undefined {
    return this.parts.find(
      ({ chunks, words }, i) =>
        this.digests[i]() !== (chunks?.bitmap ? followBitmap(chunks.bitmap)() : digestWords(words)),
    );
  }
}

/** The index of the first part in which two results of `takeChanges` differ, or -1. */
export function firstDifference(a: readonly number[], b: readonly number[]): number {
  for (let i = 0; i < a.length || i < b.length; i += 2) {
    if (a[i] !== b[i] || a[i + 1] !== b[i + 1]) return Math.min(a[i] ?? b[i], b[i] ?? a[i]);
  }
  return -1;
}
