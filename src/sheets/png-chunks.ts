// The chunks of a PNG file, as a browser takes them: one that the picture can do without is dropped if it is damaged.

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
  const table = Int32Array.from({ length: 256 }, (_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  const chunks: PngChunk[] = [];
  for (let start = PNG_SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = start + 12 + view.getUint32(start);
    const stored = view.getInt32(end - 4);
    const type = String.fromCharCode(...file.subarray(start + 4, start + 8));
    let checksum = -1;
    for (let at = start + 4; at < end - 4; at++) checksum = table[(checksum ^ file[at]) & 255] ^ (checksum >>> 8);
    const isOptional = /^[a-z]/.test(type);
    if (~checksum === stored) {
      if (!isOptional && !NEEDED_TYPES.includes(type))
        throw new Error(`it has a "${type}" chunk, which is not standard`);
      chunks.push({ type, data: file.subarray(start + 8, end - 4), whole: file.subarray(start, end) });
    } else if (!isOptional) throw new Error(DAMAGED);
    start = end;
  }
  return chunks;
}
