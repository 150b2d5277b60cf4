// Where liquid and powder go when a piece has taken their place: to the surface beside it, as spray. The way there leads
// through the piece's own pixels and no other fixed ones, so never through a wall.
import { scatter } from '../scatter.ts';
import type { MatterGrid } from '../storage/grid.ts';
import type { Box } from './lower-block.ts';

/** What is pushed aside leaves at up to this speed, so that it spreads, and builds no spire beside the piece. */
const SPREAD_SPEED = 1.5;
/** It rises at up to this speed, and this share of the piece's. */
const RISE_SPEED = 1;
const SPLASH_SHARE = 0.4;

/** A free pixel over the surface, and the side of the piece that it is on: -1, 1, or 0 for its top. */
type Vent = { x: number; y: number; side: number };
/** A stretch of a row, with its ends excluded, and the vents at those. */
type Stretch = { left: number; right: number; vents: Vent[] };

export class Outlets {
  private readonly grid: MatterGrid;
  private readonly box: Box;
  private readonly isOwn: (x: number, y: number) => boolean;
  /** By row: the one that was last asked for. */
  private readonly stretches = new Map<number, Stretch>();
  private lastVent: Vent | undefined;

  /** For a piece that is in its new place already. */
  constructor(grid: MatterGrid, box: Box, isOwn: (x: number, y: number) => boolean) {
    this.grid = grid;
    this.box = box;
    this.isOwn = isOwn;
  }

  /** Whether liquid stands beside the piece as high as a row. */
  isSunk(y: number): boolean {
    const { grid, box } = this;
    const isLiquid = (code: number): boolean => code >= grid.liquidFrom && code < grid.solidFrom;
    return isLiquid(grid.codeAt(box.left - 1, y)) || isLiquid(grid.codeAt(box.right, y));
  }

  /** Throws a pixel that counts in the totals out at the nearer side. It returns false if it knows no way, or the spray is full. */
  spillAside(x: number, y: number, code: number, speed: number): boolean {
    const [first, second = first] = this.stretchAt(x, y).vents;
    const nearer = first && (Math.abs(x - first.x) < Math.abs(x - second.x) ? first : second);
    return this.throwFrom(nearer ?? this.lastVent, code, speed);
  }

  /** Lets pixels out over the piece where it is under liquid, and otherwise at its sides. The spray must have room. */
  spillAll(pixels: readonly (readonly [x: number, y: number, code: number])[]): void {
    const overOf = (x: number, y: number): number => {
      let over = y;
      while (this.isOwn(x, over)) over--;
      return over;
    };
    const shut = pixels.filter(([x, y, code]) => {
      const over = overOf(x, y);
      return (
        !(this.isSunk(over) && this.throwFrom(this.ventOver(x, over, 0), code, 0)) && !this.spillAside(x, y, code, 0)
      );
    });
    for (const [x, y, code] of shut) {
      const over = overOf(x, y);
      if (this.throwFrom(this.lastVent ?? this.ventOver(x, over, 0), code, 0)) continue;
      // The flow finds it the nearest room.
      this.grid.spray.add(x + 0.5, (this.isOpen(x, over) ? over : y) + 0.5, 0, -RISE_SPEED / 2, code);
    }
  }

  private throwFrom(vent: Vent | undefined, code: number, speed: number): boolean {
    const { spray } = this.grid;
    if (!vent || spray.room === 0) return false;
    const bits = scatter(vent.x, vent.y, spray.count);
    const rise = ((RISE_SPEED + SPLASH_SHARE * speed) * (1 + (bits >>> 24))) / 256;
    const side = vent.side || (bits & 256 ? 1 : -1);
    spray.add(vent.x + 0.5, vent.y + 0.5, (side * SPREAD_SPEED * (bits & 255)) / 255, -rise, code);
    this.lastVent = vent;
    return true;
  }

  private stretchAt(x: number, y: number): Stretch {
    const known = this.stretches.get(y);
    if (known && known.left < x && x < known.right) return known;
    const vents: Vent[] = [];
    const [left, right] = [-1, 1].map((side) => {
      let at = x + side;
      for (; at >= this.box.left - 1 && at <= this.box.right; at += side) {
        if (this.isOwn(at, y)) continue;
        const vent = this.ventOver(at, y, side);
        if (vent) vents.push(vent);
        if (vent || !this.isOpen(at, y)) break;
      }
      return at;
    });
    this.stretches.set(y, { left, right, vents });
    return { left, right, vents };
  }

  /** The first free pixel straight above a place, unless something fixed comes first. */
  private ventOver(x: number, from: number, side: number): Vent | undefined {
    const { grid } = this;
    for (let y = from; this.isOpen(x, y); y--) if (grid.codeAt(x, y) < grid.liquidFrom) return { x, y, side };
    return undefined;
  }

  private isOpen(x: number, y: number): boolean {
    const { grid } = this;
    return x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.codeAt(x, y) < grid.fixedFrom;
  }
}
