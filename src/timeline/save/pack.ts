// Bytes as short text. Terrain and columns are mostly long stretches of one byte, so each block is a count of plain
// bytes, those bytes, a count of repeats and the byte to repeat. Counts take seven bits a byte, lowest first.
// A long column of numbers may be shorter in planes: the first byte of every word, then the second, and so on, since
// round numbers have whole planes of zeros. Its text then starts with a dot.
import { fromBase64, toBase64 } from '../base64.ts';

/** A shorter repeat would not pay for the block that it ends. */
const MIN_REPEATS = 6;
const IN_PLANES = '.';
/** A part goes in planes if it is this long, and if most of a sample of its words are round. */
const PLANES_FROM_BYTES = 4096;
const SAMPLE_EVERY_WORDS = 16;
const WORD_BYTES = 4;
const MORE = 128;
const MAX_COUNT_BYTES = 5;

export function packAll(parts: Record<string, Uint8Array>): Record<string, string> {
  return Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, pack(bytes)]));
}

function pack(bytes: Uint8Array): string {
  return hasRoundNumbers(bytes)
    ? IN_PLANES + toBase64(packBlocks(transpose(bytes, WORD_BYTES)))
    : toBase64(packBlocks(bytes));
}

/** A round float has nothing in its first byte, and its exponent in the last. */
function hasRoundNumbers(bytes: Uint8Array): boolean {
  if (bytes.length < PLANES_FROM_BYTES || bytes.length % WORD_BYTES !== 0) return false;
  let lead = 0;
  for (let at = 0; at < bytes.length; at += SAMPLE_EVERY_WORDS * WORD_BYTES) {
    if (bytes[at + WORD_BYTES - 1] !== 0) lead += bytes[at] === 0 ? 1 : -1;
  }
  return lead > 0;
}

/** Reads rows of `columns` bytes by column. */
function transpose(bytes: Uint8Array, columns: number): Uint8Array {
  const turned = new Uint8Array(bytes.length);
  for (let column = 0, to = 0; column < columns; column++) {
    for (let from = column; from < bytes.length; from += columns) turned[to++] = bytes[from];
  }
  return turned;
}

function packBlocks(bytes: Uint8Array): Uint8Array {
  // A block's counts outweigh what its repeat saves only after a long plain stretch.
  const packed = new Uint8Array(bytes.length + (bytes.length >> 10) + 3 * MAX_COUNT_BYTES);
  let length = 0;
  for (let plain = 0; plain < bytes.length; ) {
    const start = findRepeat(bytes, plain);
    let end = start + 1;
    while (end < bytes.length && bytes[end] === bytes[start]) end++;
    length = writeCount(packed, length, start - plain);
    packed.set(bytes.subarray(plain, start), length);
    length = writeCount(packed, length + start - plain, end - start);
    packed[length++] = bytes[start];
    plain = end;
  }
  return packed.subarray(0, length);
}

/** Where the next repeat starts, or else the last byte. A mismatch far ahead rules out every start before it. */
function findRepeat(bytes: Uint8Array, from: number): number {
  for (let start = from; start + MIN_REPEATS <= bytes.length; ) {
    let first = start + MIN_REPEATS - 1;
    while (first > start && bytes[first - 1] === bytes[first]) first--;
    if (first === start) return start;
    start = first;
  }
  return bytes.length - 1;
}

/** Returns where it ends. */
function writeCount(packed: Uint8Array, at: number, count: number): number {
  for (; count >= MORE; count >>>= 7) packed[at++] = MORE | count;
  packed[at] = count;
  return at + 1;
}

/** Returns undefined unless `text` was packed from at most `maxBytes`. */
export function unpack(text: string, maxBytes: number): Uint8Array | undefined {
  if (!text.startsWith(IN_PLANES)) return unpackBlocks(text, maxBytes);
  const planes = unpackBlocks(text.slice(IN_PLANES.length), maxBytes);
  return planes && planes.length % WORD_BYTES === 0 ? transpose(planes, planes.length / WORD_BYTES) : undefined;
}

function unpackBlocks(text: string, maxBytes: number): Uint8Array | undefined {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  const packed = fromBase64(text);
  const bytes = new Uint8Array(maxBytes);
  let [at, length] = [0, 0];
  const readCount = (): number => {
    for (let count = 0, scale = 1, stop = at + MAX_COUNT_BYTES; at < stop && at < packed.length; scale *= MORE) {
      count += (packed[at] % MORE) * scale;
      if (packed[at++] < MORE) return count;
    }
    return Number.POSITIVE_INFINITY;
  };
  while (at < packed.length) {
    const plain = readCount();
    if (length + plain > maxBytes) return undefined;
    bytes.set(packed.subarray(at, at + plain), length);
    at += plain;
    length += plain;
    const repeats = readCount();
    if (length + repeats > maxBytes || at >= packed.length) return undefined;
    bytes.fill(packed[at++], length, length + repeats);
    length += repeats;
  }
  return bytes.subarray(0, length);
}
