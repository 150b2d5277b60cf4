// How the second release packed a terrain: its heading, and then each chunk of 64x64 as runs. The top two bits of a run's
// first byte give its kind, and the rest its length less one.
import type { SavedForm } from '../../../../ecs/state/registry.ts';

const CHUNK_PX = 64;
const CHUNK_BYTES = CHUNK_PX * CHUNK_PX;
/** The codes follow; the one code follows; they are those of the row above; and likewise, with the length in two bytes. */
const [PLAIN, REPEATED, AS_ABOVE, LONG_AS_ABOVE] = [0, 64, 128, 192];
const KIND_BITS = 192;

/** Runs take at most a byte in 64 more than the chunks, which may reach past the terrain's edges. */
export function maxRunBytes({ bytes, width, height }: SavedForm): number {
  return bytes + 2 * (width + CHUNK_PX) * (height + CHUNK_PX);
}

/** Returns today's form. If the runs are not those of this terrain, it returns the heading, for the terrain to refuse. */
export function unpackTerrainRuns(runs: Uint8Array, { bytes: length, width, height }: SavedForm): Uint8Array {
  const heading = runs.subarray(0, length - width * height);
  const [bytes, codes] = [new Uint8Array(length), new Uint8Array(CHUNK_BYTES)];
  bytes.set(heading);
  for (let top = 0, at = heading.length; top < height; top += CHUNK_PX) {
    for (let left = 0; left < width; left += CHUNK_PX) {
      at = unpackRuns(runs, at, codes);
      if (at < 0) return heading;
      for (let y = 0; y < Math.min(CHUNK_PX, height - top); y++) {
        const row = codes.subarray(y * CHUNK_PX, y * CHUNK_PX + Math.min(CHUNK_PX, width - left));
        bytes.set(row, heading.length + (top + y) * width + left);
      }
    }
  }
  return bytes;
}

/** Fills `codes`, and returns where the runs end, or -1 if they are damaged. */
function unpackRuns(runs: Uint8Array, start: number, codes: Uint8Array): number {
  let at = start;
  for (let length = 0; length < CHUNK_BYTES; ) {
    const kind = runs[at] & KIND_BITS;
    const count = 1 + (kind === LONG_AS_ABOVE ? ((runs[at] - kind) << 8) + runs[at + 1] : runs[at] - kind);
    const next = at + 1 + (kind === PLAIN ? count : kind === AS_ABOVE ? 0 : 1);
    const isSound = length + count <= CHUNK_BYTES && next <= runs.length && (kind < AS_ABOVE || length >= CHUNK_PX);
    if (!isSound) return -1;
    if (kind === PLAIN) codes.set(runs.subarray(at + 1, next), length);
    else if (kind === REPEATED) codes.fill(runs[at + 1], length, length + count);
    else for (let to = length; to < length + count; to++) codes[to] = codes[to - CHUNK_PX];
    length += count;
    at = next;
  }
  return at;
}
