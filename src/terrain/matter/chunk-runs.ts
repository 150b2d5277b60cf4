// A chunk's codes as runs. The top two bits of a run's first byte give its kind, and the rest its length less one.
import { CHUNK_PX } from './chunk-changes.ts';

export const CHUNK_BYTES: number = CHUNK_PX * CHUNK_PX;
/** The codes follow; the one code follows; they are those of the row above; and likewise, with the length in two bytes. */
const [PLAIN, REPEATED, AS_ABOVE, LONG_AS_ABOVE] = [0, 64, 128, 192];
const KIND_BITS = 192;
const MOST_SHORT = 64;
/** A shorter run would not pay for the plain one that it ends. */
const LEAST_AS_ABOVE = 2;
const LEAST_REPEATED = 3;
export const MAX_PACKED_BYTES: number = CHUNK_BYTES + CHUNK_BYTES / MOST_SHORT + 1;

/** Returns the length of the runs. */
export function packRuns(codes: Uint8Array, runs: Uint8Array): number {
  let length = 0;
  let plainAt = -1;
  for (let at = 0; at < CHUNK_BYTES; ) {
    let [repeated, asAbove] = [1, 0];
    while (repeated < MOST_SHORT && at + repeated < CHUNK_BYTES && codes[at + repeated] === codes[at]) repeated++;
    while (at >= CHUNK_PX && at + asAbove < CHUNK_BYTES && codes[at + asAbove] === codes[at + asAbove - CHUNK_PX])
      asAbove++;
    if (asAbove >= LEAST_AS_ABOVE && asAbove >= repeated - 1) {
      if (asAbove > MOST_SHORT) runs[length++] = LONG_AS_ABOVE | ((asAbove - 1) >> 8);
      runs[length++] = asAbove > MOST_SHORT ? asAbove - 1 : AS_ABOVE | (asAbove - 1);
      at += asAbove;
      plainAt = -1;
    } else if (repeated >= LEAST_REPEATED) {
      runs[length++] = REPEATED | (repeated - 1);
      runs[length++] = codes[at];
      at += repeated;
      plainAt = -1;
    } else {
      if (plainAt < 0 || runs[plainAt] === MOST_SHORT - 1) plainAt = length++;
      runs[length++] = codes[at++];
      runs[plainAt] = PLAIN | (length - plainAt - 2);
    }
  }
  return length;
}

/** Fills `codes`, and returns where the runs end. */
export function unpackRuns(runs: Uint8Array, start: number, codes: Uint8Array): number {
  let at = start;
  for (let length = 0; length < CHUNK_BYTES; ) {
    const kind = runs[at] & KIND_BITS;
    const count = 1 + (kind === LONG_AS_ABOVE ? ((runs[at] - kind) << 8) + runs[at + 1] : runs[at] - kind);
    const next = at + 1 + (kind === PLAIN ? count : kind === AS_ABOVE ? 0 : 1);
    const isSound = length + count <= CHUNK_BYTES && next <= runs.length && (kind < AS_ABOVE || length >= CHUNK_PX);
    if (!isSound) throw new RangeError('The saved terrain is damaged.');
    if (kind === PLAIN) codes.set(runs.subarray(at + 1, next), length);
    else if (kind === REPEATED) codes.fill(runs[at + 1], length, length + count);
    else for (let to = length; to < length + count; to++) codes[to] = codes[to - CHUNK_PX];
    length += count;
    at = next;
  }
  return at;
}
