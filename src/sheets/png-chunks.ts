// The chunks of a PNG file, as a browser takes them: one that the picture can do without is dropped if it is damaged.
import { crc32 } from '@exodus/bytes/crc.js';

export interface PngChunk {
  readonly type: string;
  readonly data: Uint8Array;
  /** The data with its length and type before it, and its checksum after. */
  readonly whole: Uint8Array;
}

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
export const DAMAGED = 'it is cut short or damaged';
const NEEDED_TYPES = ['IHDR', 'PLTE', 'IDAT', 'IEND'];

/** It throws if the file stops before its last chunk, or if a chunk that the picture needs is damaged. */
export function readChunks(file: Uint8Array): PngChunk[] {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const chunks: PngChunk[] = [];
  for (let start = PNG_SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = start + 12 + view.getUint32(start);
    const stored = view.getUint32(end - 4);
    const type = String.fromCharCode(...file.subarray(start + 4, start + 8));
    const isOptional = /^[a-z]/.test(type);
    if (crc32(file.subarray(start + 4, end - 4)) === stored) {
      if (!isOptional && !NEEDED_TYPES.includes(type))
        throw new Error(`it has a "${type}" chunk, which is not standard`);
      chunks.push({ type, data: file.subarray(start + 8, end - 4), whole: file.subarray(start, end) });
    } else if (!isOptional) throw new Error(DAMAGED);
    start = end;
  }
  return chunks;
}
