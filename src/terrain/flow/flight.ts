// One step of the pixels in flight. They pass through each other, and go into the grid again where they land.
import { WALL } from '../materials.ts';
import { scatter } from '../scatter.ts';
import { FLOW_STEPS } from '../storage/counters.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { MAX_SPRAY_SPEED } from '../storage/spray.ts';
import { Lodgings } from './lodgings.ts';

/** In pixels a tick, each tick. Waves have the same. */
export const GRAVITY = 1 / 8;
/** What lands faster than this may splash. */
const SPLASH_SPEED = 2.5;
/** Liquid that meets the ground with more sideways speed than this skids on. */
const SKID_SPEED = 0.4;
/** What is thrown up faster than this goes through whatever flows, and keeps this share of its speed in each tick. */
const BURST_SPEED = 1;
const BURST_DRAG = 0.93;
/** What lands hard goes through this much that is still sinking, to the liquid under it. */
const MAX_CRUST_PX = 12;
/** Powder rolls on down a heap, this far in a tick. Or a shower would build a spire. */
const ROLL_SPEED = 4;
/** What has found no room anywhere looks again this seldom. */
const STEPS_PER_RETRY = 256;

const FLIES = 0;
const IS_GONE = 1;
const IS_BURIED = 2;

export class Flight {
  private readonly grid: MatterGrid;
  private readonly pushes: Uint8Array;
  private readonly lodgings: Lodgings;
  private canSplash = true;

  constructor(grid: MatterGrid, pushes: Uint8Array) {
    this.grid = grid;
    this.pushes = pushes;
    this.lodgings = new Lodgings(grid);
  }

  /** Returns whether any is still on its way. One that is shut in with no room is kept, but is at rest. */
  step(canSplash: boolean): boolean {
    const { grid, lodgings } = this;
    const { spray } = grid;
    const { x, y, speedX, speedY, code } = spray;
    const isRetry = grid.counters[FLOW_STEPS] % STEPS_PER_RETRY === 0;
    this.canSplash = canSplash;
    let kept = 0;
    let flying = 0;
    for (let i = 0, { count } = spray; i < count; i++) {
      if (code[i] === 0) continue;
      const fate = this.fly(i);
      if (fate === IS_GONE) continue;
      if (fate === FLIES) flying++;
      else if (isRetry || speedY[i] !== 0) {
        const at = lodgings.find(x[i] | 0, Math.max(y[i] | 0, 0), code[i]);
        speedY[i] = 0;
        if (at >= 0 && this.land(i, at % grid.stride, (at / grid.stride) | 0) === IS_GONE) continue;
        if (at >= 0) flying++;
      }
      x[kept] = x[i];
      y[kept] = y[i];
      speedX[kept] = speedX[i];
      speedY[kept] = speedY[i];
      code[kept++] = code[i];
    }
    lodgings.forget();
    spray.truncate(kept);
    return flying > 0;
  }

  /** Goes along one axis at a time, so never through a corner. Above the terrain all is air. */
  private fly(i: number): number {
    const { walled, stride, liquidFrom, fixedFrom, width, spray } = this.grid;
    let x = spray.x[i] | 0;
    let y = Math.floor(spray.y[i]) | 0;
    let at = y * stride + x;
    const here = y < 0 ? 0 : walled[at];
    if (spray.code[i] < liquidFrom) return here === 0 && y >= 0 ? this.land(i, x, y) : IS_BURIED;
    const bursts = spray.speedY[i] < -BURST_SPEED;
    const stopsAt = bursts ? fixedFrom : liquidFrom;
    if (here >= stopsAt) return here < fixedFrom && spray.speedY[i] !== 0 ? this.surface(i, x, y) : IS_BURIED;
    const drag = here < liquidFrom ? 1 : BURST_DRAG;
    let speedX = spray.speedX[i] * drag;
    // No speed is quite 0, which stands for being shut in.
    let speedY = Math.max(-MAX_SPRAY_SPEED, Math.min(spray.speedY[i] * drag + GRAVITY, MAX_SPRAY_SPEED)) || GRAVITY;
    const toX = Math.fround(spray.x[i] + speedX);
    const toY = Math.fround(spray.y[i] + speedY);
    const stepX = speedX < 0 ? -1 : 1;
    const stepY = speedY < 0 ? -1 : 1;
    const wide = Math.abs((Math.floor(toX) | 0) - x);
    const high = Math.abs((Math.floor(toY) | 0) - y);
    let hitX = 0;
    let hitY = 0;
    for (let across = wide, down = high, error = wide - high; across + down > 0; ) {
      if (down === 0 || (across > 0 && error > 0)) {
        const isOutside = x + stepX < 0 || x + stepX >= width;
        if (isOutside && this.grid.open.sides) return this.lose(i);
        const next = isOutside ? WALL : y < 0 ? 0 : walled[at + stepX];
        error -= 2 * high;
        if (next >= stopsAt) {
          hitX = next;
          across = 0;
          continue;
        }
        x += stepX;
        at += stepX;
        across--;
      } else {
        const next = y + stepY < 0 ? 0 : walled[at + stepY * stride];
        if (next >= stopsAt) {
          hitY = next;
          break;
        }
        error += 2 * wide;
        y += stepY;
        at += stepY * stride;
        down--;
      }
    }
    spray.x[i] = x === Math.floor(toX) ? toX : x + 0.5;
    spray.y[i] = hitY ? y + 0.5 : toY;
    if (hitX) speedX *= -0.2;
    if (hitY && stepY < 0) speedY = GRAVITY;
    spray.speedX[i] = speedX;
    spray.speedY[i] = speedY;
    return hitY && stepY > 0 ? this.strike(i, x, y, hitY) : FLIES;
  }

  /** For a pixel that has come down on `under`. */
  private strike(i: number, fromX: number, fromY: number, under: number): number {
    const { grid } = this;
    const { spray, walled, stride, solidFrom } = grid;
    if (fromY === grid.height - 1 && grid.open.bottom) return this.lose(i);
    const speedX = spray.speedX[i];
    const speedY = spray.speedY[i];
    const code = spray.code[i];
    const bits = scatter(fromX + i, fromY, grid.counters[FLOW_STEPS]);
    const isLiquid = code < solidFrom;
    const splashes = this.canSplash && speedY > SPLASH_SPEED;
    const sinks = under < this.pushes[code];
    if (splashes && !sinks && ((bits >>> 8) & 7) < (isLiquid ? 3 : 1))
      return this.bounce(i, bits, isLiquid ? 0.6 : 0.25);
    if (this.canSplash && isLiquid && under >= solidFrom && Math.abs(speedX) > SKID_SPEED) {
      spray.speedX[i] = speedX * (1 - 0.04 - 0.3 * grid.materials[(code >> grid.bankShift) - 1].viscosity);
      spray.speedY[i] = 0.5;
      return FLIES;
    }
    if (fromY < 0) return IS_BURIED;
    const at = isLiquid ? fromY * stride + fromX : this.roll(fromY * stride + fromX, bits & 1 ? -1 : 1);
    const x = at % stride;
    const y = (at / stride) | 0;
    spray.x[i] = x + 0.5;
    spray.y[i] = y + 0.5;
    if (y - fromY === ROLL_SPEED) {
      spray.speedX[i] = (x - fromX) / (2 * ROLL_SPEED);
      spray.speedY[i] = Math.min(speedY, SPLASH_SPEED);
      return FLIES;
    }
    const slant = x === fromX ? (bits >>> 16) - 32_768 : Math.sign(x - fromX) * (bits >>> 17);
    const deepest = splashes ? this.dive(at, this.pushes[code], ((bits & 255) * speedY) >> 6, slant) : -1;
    if (deepest < 0) return this.land(i, x, y);
    // What it has put out of its place comes up instead.
    spray.code[i] = walled[deepest];
    walled[deepest] = code;
    const deepestY = (deepest / stride) | 0;
    grid.touch(deepest % stride, deepestY, (deepest % stride) + 1, deepestY + 1, false);
    return bits & 256 ? this.bounce(i, bits, 0.7) : this.land(i, x, y);
  }

  /**
   * The index of the last liquid below `push` on a way down from index `start`, or -1. The way goes sideways by `slant`
   * 32,768ths of a pixel for each row, so that what falls in together spreads as a cloud.
   */
  private dive(start: number, push: number, rows: number, slant: number): number {
    const { walled, stride, liquidFrom, fixedFrom } = this.grid;
    let found = -1;
    for (let row = 1, missed = 0, at = start; row <= rows + 1 && missed < MAX_CRUST_PX; row++) {
      at += stride;
      if (walled[at] < liquidFrom || walled[at] >= fixedFrom) break;
      const aside = at + ((row * slant) >> 15) - (((row - 1) * slant) >> 15);
      if (walled[aside] >= liquidFrom && walled[aside] < fixedFrom) at = aside;
      missed = walled[at] < push ? 0 : missed + 1;
      if (missed === 0) found = at;
    }
    return found;
  }

  /** It keeps up to `share` of its speed. */
  private bounce(i: number, bits: number, share: number): number {
    const { spray, materials, bankShift } = this.grid;
    const speed = spray.speedY[i] * share * (1 - materials[(spray.code[i] >> bankShift) - 1].viscosity);
    spray.speedX[i] = spray.speedX[i] / 2 + (speed * (((bits >>> 12) & 255) - 127.5)) / 128;
    spray.speedY[i] = (-speed * (64 + (bits >>> 24))) / 320 || GRAVITY;
    return FLIES;
  }

  /** For a pixel that something which flows has covered. It comes out just under that, or else on top. */
  private surface(i: number, x: number, fromY: number): number {
    const { walled, stride, liquidFrom, fixedFrom, spray } = this.grid;
    const passes = (y: number): boolean => walled[y * stride + x] >= liquidFrom && walled[y * stride + x] < fixedFrom;
    let y = fromY;
    while (y - fromY < MAX_SPRAY_SPEED && passes(y)) y++;
    if (walled[y * stride + x] < liquidFrom) {
      spray.y[i] = y + 0.5;
      return FLIES;
    }
    for (y = fromY; y > 0 && passes(y); ) y--;
    if (walled[y * stride + x] >= liquidFrom) return IS_BURIED;
    spray.y[i] = y + 0.5;
    return spray.speedY[i] < 0 ? FLIES : this.strike(i, x, y, walled[(y + 1) * stride + x]);
  }

  /** The index at which a grain stops that rolls down a heap from index `start`. */
  private roll(start: number, side: number): number {
    const { walled, stride, liquidFrom } = this.grid;
    let at = start;
    for (let rows = 0; rows < ROLL_SPEED; rows++, at += stride) {
      if (walled[at + stride] < liquidFrom) continue;
      if (walled[at + side] < liquidFrom && walled[at + stride + side] < liquidFrom) at += side;
      else if (walled[at - side] < liquidFrom && walled[at + stride - side] < liquidFrom) at -= side;
      else break;
    }
    return at;
  }

  /** A gas that is in the way takes its row, and looks for a place in the next step. */
  private land(i: number, x: number, y: number): number {
    const { grid } = this;
    const { walled, spray } = grid;
    const gas = walled[y * grid.stride + x];
    walled[y * grid.stride + x] = spray.code[i];
    grid.touch(x, y, x + 1, y + 1, false);
    if (gas === 0) return IS_GONE;
    [spray.x[i], spray.y[i], spray.speedY[i], spray.code[i]] = [x + 0.5, y + 0.5, GRAVITY, gas];
    return FLIES;
  }

  private lose(i: number): number {
    this.grid.totals[this.grid.spray.code[i] >> this.grid.bankShift]--;
    return IS_GONE;
  }
}
