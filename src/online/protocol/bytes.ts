// Whole numbers below 2^53 as bytes: seven bits at a time, lowest first. A byte's top bit says that more follow.
import { badMessage } from './faults.ts';

const BASE = 128;
const MAX_NUMBER_BYTES = 8;

export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(64);

  /** What has been written. It is no copy. */
  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  number(number: number): this {
    this.reserve(MAX_NUMBER_BYTES);
    let rest = number;
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) this.bytes[this.length++] = BASE + (rest % BASE);
    this.bytes[this.length++] = rest;
    return this;
  }

  raw(bytes: Uint8Array): this {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(this.length + count, Math.ceil(1.5 * this.length)));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  /** Refuses one that is not below `limit`. */
  number(limit = Number.MAX_SAFE_INTEGER): number {
    const stop = Math.min(this.at + MAX_NUMBER_BYTES, this.bytes.length);
    for (let number = 0, scale = 1; this.at < stop; scale *= BASE) {
      const byte = this.bytes[this.at++];
      number += (byte % BASE) * scale;
      if (number >= limit) break;
      if (byte < BASE) return number;
    }
    throw badMessage('a number is cut off or too large');
  }

  /** The next bytes, or all that are left. They are no copy. */
  raw(count = this.bytes.length - this.at): Uint8Array {
    if (this.at + count > this.bytes.length) throw badMessage('it is cut off');
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  end(): void {
    if (!this.isDone) throw badMessage('it goes on past its end');
  }
}
