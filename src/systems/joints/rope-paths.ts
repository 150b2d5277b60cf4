// The way that each rope takes round the ground. A rope is straight from bend to bend. It gains a bend where the stretch
// at an end is swept into the ground, and loses it when that stretch swings back past the line on which it met the corner.
import { vectorLength } from '../../bitmap/powers.ts';
import { addPart } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Point } from './joint-state.ts';

const MAX_BENDS = 32;
/** A path's numbers: its joint, its count of bends, where its two ends last were, and then each bend. */
const [JOINT_AT, COUNT_AT, ENDS_AT, BENDS_AT] = [0, 1, 2, 6];
const PATH_LENGTH = BENDS_AT + 3 * MAX_BENDS;
/** Ends are moved, and stretches are read, in steps that miss no pixel. An end that has jumped takes longer ones. */
const STEP_PX = 0.7;
const MAX_SWEEPS = 64;
const MAX_READS = 8192;
/** The ground this near to an end or a bend is what it is tied to, and bends nothing. */
const KNOT_PX = 2.5;

/** An x, a y, and 1 or -1 for the way that the rope turns there as it goes from its first end. */
type Bend = [x: number, y: number, turn: number];

export class RopePaths {
  /** This is state. */
  private readonly numbers: Float32Array;
  private readonly isFixed: (x: number, y: number) => boolean;

  constructor(world: World, capacity: number, isFixed: (x: number, y: number) => boolean) {
    const numbers = new Float32Array(PATH_LENGTH * capacity);
    const used = [0, 0];
    this.numbers = numbers;
    this.isFixed = isFixed;
    const rowsInUse = (): number[] => {
      used[1] = numbers.length;
      while (used[1] > 0 && numbers[used[1] - PATH_LENGTH + JOINT_AT] === 0) used[1] -= PATH_LENGTH;
      return used;
    };
    addPart(world, 'bulwark.Joint.paths', numbers, { rowsInUse });
  }

  /** The first path that is free, from 1, or 0 if there is none. */
  get free(): number {
    for (let at = 0; at < this.numbers.length; at += PATH_LENGTH)
      if (!this.numbers[at + JOINT_AT]) return at / PATH_LENGTH + 1;
    return 0;
  }

  take(path: number, joint: number, ends: Point[]): void {
    this.numbersOf(path).set([joint, 0, ...ends.flat()]);
  }

  release(path: number): void {
    this.numbersOf(path).fill(0);
  }

  bendsOf(path: number): Bend[] {
    const numbers = this.numbersOf(path);
    const length = Math.min(numbers[COUNT_AT], MAX_BENDS);
    return Array.from({ length }, (_, i) => [...numbers.subarray(BENDS_AT + 3 * i, BENDS_AT + 3 * i + 3)] as Bend);
  }

  /** Takes a rope's two ends to where they are now. It returns whether a bend has lost its ground. */
  update(path: number, ends: Point[]): boolean {
    const numbers = this.numbersOf(path);
    const all = this.bendsOf(path);
    const bends = all.filter(([x, y]) => this.isFixedNear(x, y));
    const isLoosened = bends.length < all.length;
    const [from, to] = ends.map((end): Point => [Math.fround(end[0]), Math.fround(end[1])]);
    const [lastFrom, lastTo] = [0, 2].map((at): Point => [numbers[ENDS_AT + at], numbers[ENDS_AT + at + 1]]);
    this.sweep(bends, lastFrom, lastTo, to, 1);
    this.sweep(bends.reverse(), to, lastFrom, from, -1);
    numbers.fill(0, COUNT_AT).set([bends.length, ...from, ...to, ...bends.reverse().flat()], COUNT_AT);
    return isLoosened;
  }

  isFixedNear(x: number, y: number): boolean {
    for (let dy = -2; dy <= 2; dy++) for (let dx = -2; dx <= 2; dx++) if (this.isFixed(x + dx, y + dy)) return true;
    return false;
  }

  /** Moves the end that comes after the bends from `start` to `end`. `way` is -1 if the bends are in reverse. */
  private sweep(bends: Bend[], first: Point, start: Point, end: Point, way: number): void {
    const steps = Math.min(Math.ceil(vectorLength(end[0] - start[0], end[1] - start[1]) / STEP_PX), MAX_SWEEPS);
    let before = start;
    for (let step = 1; step <= steps; step++) {
      const now = between(start, end, step / steps);
      for (
        let last = bends.at(-1);
        last && way * last[2] * turnAt(bends.at(-2) ?? first, last, now) < 0;
        last = bends.at(-1)
      ) {
        bends.pop();
      }
      const pivot = bends.at(-1) ?? first;
      const reach = bends.length < MAX_BENDS ? this.furthestBlock(pivot, now) : 0;
      // A stretch that was in the ground already, as when something is built across it, has met no corner.
      if (reach > 0 && this.furthestBlock(pivot, before) === 0) {
        const [x, y] = between(
          pivot,
          before,
          Math.min(reach / vectorLength(before[0] - pivot[0], before[1] - pivot[1]), 1),
        );
        const turn = Math.sign(turnAt(pivot, before, now));
        if (turn !== 0) bends.push([Math.fround(x), Math.fround(y), way * turn]);
      }
      before = now;
    }
  }

  /** How far from `pivot` the last fixed pixel on the way to `end` is, or 0 if there is none. */
  private furthestBlock(pivot: Point | Bend, end: Point): number {
    const [dx, dy] = [end[0] - pivot[0], end[1] - pivot[1]];
    const length = vectorLength(dx, dy);
    for (let read = Math.min(Math.floor((length - 2 * KNOT_PX) / STEP_PX), MAX_READS); read >= 0; read--) {
      const reach = KNOT_PX + read * STEP_PX;
      if (this.isFixed(pivot[0] + (dx * reach) / length, pivot[1] + (dy * reach) / length)) return reach;
    }
    return 0;
  }

  private numbersOf(path: number): Float32Array {
    return this.numbers.subarray(PATH_LENGTH * (path - 1), PATH_LENGTH * path);
  }
}

function between(from: Point | Bend, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** It is above 0 if the way through three points turns clockwise. */
function turnAt(a: Point | Bend, b: Point | Bend, c: Point): number {
  return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
}
