const SLOT_BITS = 15;
const SLOTS = 1 << SLOT_BITS;
const [LOW, HIGH, ERA, DEPTH, FIELDS] = [0, 1, 2, 3, 4];

/** The values of positions already searched, by a 64-bit key. A new entry replaces whatever held its slot. */
export class TranspositionTable {
  private readonly entries = new Int32Array(SLOTS * FIELDS);
  private readonly values = new Float64Array(SLOTS);
  private era = 0;

  /** Takes constant time: entries of earlier eras are ignored. */
  clear(): void {
    this.era = (this.era + 1) | 0;
    if (this.era === 0) this.entries.fill(0);
  }

  /** The slot that holds this position searched at least this deep, or -1. */
  find(low: number, high: number, depth: number): number {
    const { entries } = this;
    const slot = slotOf(low, high);
    const at = slot * FIELDS;
    const holdsIt = entries[at + LOW] === low && entries[at + HIGH] === high && entries[at + ERA] === this.era;
    return holdsIt && entries[at + DEPTH] >= depth ? slot : -1;
  }

  valueAt(slot: number): number {
    return this.values[slot];
  }

  store(low: number, high: number, depth: number, value: number): void {
    const { entries } = this;
    const slot = slotOf(low, high);
    const at = slot * FIELDS;
    entries[at + LOW] = low;
    entries[at + HIGH] = high;
    entries[at + ERA] = this.era;
    entries[at + DEPTH] = depth;
    this.values[slot] = value;
  }
}

function slotOf(low: number, high: number): number {
  return mixKey(mixKey(0, low), high) >>> (32 - SLOT_BITS);
}

/** Folds one more word into a hash, for positions too large to be their own key. */
export function mixKey(key: number, word: number): number {
  const mixed = Math.imul(key ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}
