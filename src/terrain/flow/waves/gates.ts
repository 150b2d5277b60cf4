// The gates of one body, as a tree. On a tree the heads can be solved exactly in two passes, however deep the liquid
// and however long its pipes. Where a body goes round an island, one gate of the ring stays shut.
import { type Body, DROP, MAX_SPANS, SHUT, type Spans } from './spans.ts';

const MAX_GATES = 2 * MAX_SPANS;
/** A gate is kept in the first of these turns that it qualifies for: open water, then pipes, then dry ground. */
const TURNS = 3;

export class Gates {
  /** The first `joining` lie between two spans, leaves first. The rest, up to `count`, lead over a drop. */
  joining = 0;
  count = 0;
  /** The side that it belongs to, the spans on its left and right (or DROP), and of those the one nearer the leaves. */
  readonly side: Int32Array = new Int32Array(MAX_GATES);
  readonly left: Int32Array = new Int32Array(MAX_GATES);
  readonly right: Int32Array = new Int32Array(MAX_GATES);
  readonly leaf: Int32Array = new Int32Array(MAX_GATES);
  /** The row of its sill, and how many pixels high it is. */
  readonly sill: Int32Array = new Int32Array(MAX_GATES);
  readonly height: Int32Array = new Int32Array(MAX_GATES);
  private readonly spans: Spans;
  /** By span: how many gates it has left, and their sides XORed, which names the last. */
  private readonly degree = new Int32Array(MAX_SPANS);
  private readonly sides = new Int32Array(MAX_SPANS);
  private readonly groups = new Int32Array(MAX_SPANS);

  constructor(spans: Spans) {
    this.spans = spans;
  }

  build(body: Body): void {
    if (!this.peel(body)) {
      this.cutRings(body);
      this.peel(body);
    }
    this.joining = this.count;
    const { beyond } = this.spans;
    for (let side = 2 * body.first; side < 2 * body.end; side++) if (beyond[side] === DROP) this.add(side, side >> 1);
  }

  /** Returns false if a ring is left. */
  private peel({ first, end }: Body): boolean {
    const { degree, sides } = this;
    const { beyond } = this.spans;
    let total = 0;
    this.count = 0;
    for (let span = first; span < end; span++) degree[span] = sides[span] = 0;
    for (let side = 2 * first; side < 2 * end; side++) {
      const other = beyond[side];
      if (other < 0) continue;
      total++;
      degree[side >> 1]++;
      degree[other]++;
      sides[side >> 1] ^= side;
      sides[other] ^= side;
    }
    for (let start = first; start < end; start++) {
      for (let span = start; degree[span] === 1; ) {
        const side = sides[span];
        this.add(side, span);
        degree[span] = 0;
        span = side >> 1 === span ? beyond[side] : side >> 1;
        degree[span]--;
        sides[span] ^= side;
      }
    }
    return this.count === total;
  }

  private cutRings({ first, end }: Body): void {
    const { groups } = this;
    const { beyond, floor, pixels, room, speed } = this.spans;
    const groupOf = (start: number): number => {
      let span = start;
      for (; groups[span] !== span; span = groups[span]) groups[span] = groups[groups[span]];
      return span;
    };
    for (let span = first; span < end; span++) groups[span] = span;
    for (let turn = 0; turn < TURNS; turn++) {
      for (let side = 2 * first; side < 2 * end; side++) {
        const span = side >> 1;
        const other = beyond[side];
        if (other < 0) continue;
        const isWet = pixels[span] > 1 || floor[other] - pixels[other] < floor[span] - 1;
        if (turn !== (!isWet ? 2 : room[span] > 0 && room[other] > 0 ? 0 : 1)) continue;
        const a = groupOf(span);
        const b = groupOf(other);
        if (a !== b) groups[a] = b;
        else [beyond[side], speed[side]] = [SHUT, 0];
      }
    }
  }

  private add(side: number, leaf: number): void {
    const { spans } = this;
    const gate = this.count++;
    const span = side >> 1;
    const other = spans.beyond[side];
    this.side[gate] = side;
    this.leaf[gate] = leaf;
    this.left[gate] = side & 1 ? span : other;
    this.right[gate] = side & 1 ? other : span;
    this.sill[gate] = spans.floor[span];
    this.height[gate] = spans.floor[span] - Math.max(spans.ceilingOf(span), other < 0 ? -1 : spans.ceilingOf(other));
  }
}
