// Sorts the bodies that are awake, and their touches, into islands: groups that touch or are joined.
import type { Touches } from './touches.ts';

export class Islands {
  count = 0;
  /** By entity: its island, after `sort`. */
  readonly of: Int32Array;
  private readonly parents: Int32Array;
  private readonly bodies: Int32Array;
  private touches = new Int32Array(0);
  /** Where each island ends in `bodies` and in `touches`. Island i is at i + 1. */
  private readonly bodyEnds: Int32Array;
  private readonly touchEnds: Int32Array;

  constructor(ids: number) {
    this.of = new Int32Array(ids);
    this.parents = new Int32Array(ids);
    this.bodies = new Int32Array(ids);
    this.bodyEnds = new Int32Array(ids + 2);
    this.touchEnds = new Int32Array(ids + 2);
  }

  add(entity: number): void {
    this.parents[entity] = entity;
    this.of[entity] = -1;
  }

  join(a: number, b: number): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  /** By counting, so each island keeps the order in which its bodies and touches came. */
  sort(awake: Int32Array, count: number, { owner, count: touchCount }: Touches): void {
    const { of, bodies, bodyEnds, touchEnds } = this;
    if (touchCount > this.touches.length) this.touches = new Int32Array(2 * touchCount);
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const root = this.rootOf(awake[i]);
      if (of[root] < 0) of[root] = this.count++;
      of[awake[i]] = of[root];
    }
    bodyEnds.fill(0, 0, this.count + 2);
    touchEnds.fill(0, 0, this.count + 2);
    for (let i = 0; i < count; i++) bodyEnds[of[awake[i]] + 2]++;
    for (let i = 0; i < touchCount; i++) touchEnds[of[owner[i]] + 2]++;
    for (let i = 2; i <= this.count; i++) {
      bodyEnds[i] += bodyEnds[i - 1];
      touchEnds[i] += touchEnds[i - 1];
    }
    for (let i = 0; i < count; i++) bodies[bodyEnds[of[awake[i]] + 1]++] = awake[i];
    for (let i = 0; i < touchCount; i++) this.touches[touchEnds[of[owner[i]] + 1]++] = i;
  }

  bodiesOf(island: number): Int32Array {
    return this.bodies.subarray(this.bodyEnds[island], this.bodyEnds[island + 1]);
  }

  touchesOf(island: number): Int32Array {
    return this.touches.subarray(this.touchEnds[island], this.touchEnds[island + 1]);
  }

  private rootOf(entity: number): number {
    const { parents } = this;
    let root = entity;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  }
}
