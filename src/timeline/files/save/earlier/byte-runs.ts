// How the second release packed a part of the state. Each block is a count of plain bytes, those bytes, a count of repeats
// and the byte to repeat. Counts take seven bits a byte, lowest first. After a leading dot the bytes are in planes: the
// first byte of every word, then the second, and so on.
import { fromBase64url } from '@exodus/bytes/base64.js';

const IN_PLANES = '.';
const WORD_BYTES = 4;
const MORE = 128;
const MAX_COUNT_BYTES = 5;

/** Returns undefined unless `text` was packed from at most `maxBytes`. */
export function unpackByteRuns(text: string, maxBytes: number): Uint8Array | undefined {
  if (!text.startsWith(IN_PLANES)) return unpackBlocks(text, maxBytes);
  const planes = unpackBlocks(text.slice(IN_PLANES.length), maxBytes);
  return planes && planes.length % WORD_BYTES === 0 ? transpose(planes, planes.length / WORD_BYTES) : undefined;
}

function unpackBlocks(text: string, maxBytes: number): Uint8Array | undefined {
  const packed = fromBase64url(text);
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

/** Reads rows of `columns` bytes by column. */
function transpose(bytes: Uint8Array, columns: number): Uint8Array {
  const turned = new Uint8Array(bytes.length);
  for (let column = 0, to = 0; column < columns; column++) {
    for (let from = column; from < bytes.length; from += columns) turned[to++] = bytes[from];
  }
  return turned;
}
