export const HASH_EVERY_TICKS = 256;
const RADIX = 36;

/** A game's inputs, one for each tick, and its hash at tick 0 and at every 256th. */
export class InputLog {
  length = 0;
  readonly hashes: string[] = [];
  /** Each tick at which the log was cut. A save reads it to learn which of its chunks are out of date. */
  readonly cuts: number[] = [];
  private codes = new Int32Array(HASH_EVERY_TICKS);

  /** The input that took the game from `tick` to the next. */
  at(tick: number): number {
    return this.codes[tick];
  }

  push(code: number): void {
    if (this.length === this.codes.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.codes);
      this.codes = larger;
    }
    this.codes[this.length++] = code;
  }

  cut(tick: number): void {
    this.length = tick;
    this.hashes.length = Math.min(this.hashes.length, Math.floor(tick / HASH_EVERY_TICKS) + 1);
    this.cuts.push(tick);
  }

  /** The inputs of ticks `from` to `to` as text: base-36 codes between spaces, `code*count` for a repeat. */
  toText(from: number, to: number): string {
    const runs: string[] = [];
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && this.codes[end] === this.codes[start]) end++;
      const code = this.codes[start].toString(RADIX);
      runs.push(end - start === 1 ? code : `${code}*${(end - start).toString(RADIX)}`);
    }
    return runs.join(' ');
  }

  /** Appends the inputs in `text`, which must be `count` codes below `limit`. Nothing is allocated until that holds. */
  pushText(text: string, count: number, limit: number): void {
    let found = 0;
    readRuns(text, (code, repeats) => {
      if (code >= limit) throw new RangeError(`the input at tick ${this.length + found} is not one that this game has`);
      found += repeats;
    });
    if (found !== count) throw new RangeError(`it should have ${count} inputs and has ${found}`);
    readRuns(text, (code, repeats) => {
      for (let i = 0; i < repeats; i++) this.push(code);
    });
  }
}

function readRuns(text: string, visit: (code: number, repeats: number) => void): void {
  const run = /([0-9a-z]{1,6})(?:\*([0-9a-z]{1,6}))?(?: |$)/y;
  while (run.lastIndex < text.length) {
    const at = run.lastIndex;
    const match = run.exec(text);
    if (!match) throw new RangeError(`its inputs cannot be read from character ${at} on`);
    visit(Number.parseInt(match[1], RADIX), match[2] ? Number.parseInt(match[2], RADIX) : 1);
  }
}
