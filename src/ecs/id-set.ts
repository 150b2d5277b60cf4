/** A set of entity ids that is walked by rising id, at a cost that follows its members rather than its capacity. */
export class IdSet {
  /** Rises with every change. */
  changes = 0;
  /** A bit for each id, and in `groups` a bit for each word that is not 0. */
  private readonly words: Int32Array;
  private readonly groups: Int32Array;
  private groupsEverUsed = 0;

  /** For the ids from 1 to `capacity`. */
  constructor(capacity: number) {
    this.words = new Int32Array(((capacity + 1) >> 5) + 1);
    this.groups = new Int32Array((this.words.length >> 5) + 1);
  }

  has(id: number): boolean {
    return (this.words[id >> 5] & (1 << id)) !== 0;
  }

  add(id: number): void {
    this.words[id >> 5] |= 1 << id;
    this.groups[id >> 10] |= 1 << (id >> 5);
    this.groupsEverUsed = Math.max(this.groupsEverUsed, (id >> 10) + 1);
    this.changes++;
  }

  delete(id: number): void {
    this.words[id >> 5] &= ~(1 << id);
    if (this.words[id >> 5] === 0) this.groups[id >> 10] &= ~(1 << (id >> 5));
    this.changes++;
  }

  /** The lowest member above `after`, or 0. */
  next(after: number): number {
    const { words, groups } = this;
    const from = after < 0 ? 0 : after + 1;
    const rest = words[from >> 5] & (-1 << from);
    if (rest !== 0) return (from & -32) + lowestBit(rest);
    const nextWord = (from >> 5) + 1;
    for (let group = nextWord >> 5, wanted = -1 << nextWord; group < this.groupsEverUsed; group++, wanted = -1) {
      const used = groups[group] & wanted;
      if (used === 0) continue;
      const word = (group << 5) + lowestBit(used);
      return (word << 5) + lowestBit(words[word]);
    }
    return 0;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
