import type { Column } from '../state/registry.ts';

/**
 * Columns whose rows move and clear together. Each is seen as plain bits of its own width, so that every loop meets one
 * kind of array: V8 is many times slower in one that meets them all.
 */
export class RowColumns {
  private readonly bytes: Uint8Array[] = [];
  private readonly halves: Uint16Array[] = [];
  private readonly words: Int32Array[] = [];
  private readonly doubles: Float64Array[] = [];

  add({ buffer, byteOffset, length, BYTES_PER_ELEMENT: width }: Column): void {
    if (width === 1) this.bytes.push(new Uint8Array(buffer, byteOffset, length));
    else if (width === 2) this.halves.push(new Uint16Array(buffer, byteOffset, length));
    else if (width === 4) this.words.push(new Int32Array(buffer, byteOffset, length));
    else this.doubles.push(new Float64Array(buffer, byteOffset, length));
  }

  copy(from: number, to: number): void {
    const { bytes, halves, words, doubles } = this;
    for (let i = 0; i < bytes.length; i++) bytes[i][to] = bytes[i][from];
    for (let i = 0; i < halves.length; i++) halves[i][to] = halves[i][from];
    for (let i = 0; i < words.length; i++) words[i][to] = words[i][from];
    for (let i = 0; i < doubles.length; i++) doubles[i][to] = doubles[i][from];
  }

  clear(row: number): void {
    const { bytes, halves, words, doubles } = this;
    for (let i = 0; i < bytes.length; i++) bytes[i][row] = 0;
    for (let i = 0; i < halves.length; i++) halves[i][row] = 0;
    for (let i = 0; i < words.length; i++) words[i][row] = 0;
    for (let i = 0; i < doubles.length; i++) doubles[i][row] = 0;
  }
}
