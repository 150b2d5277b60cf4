// What bodies have done to the liquid since its last step.
import type { MatterGrid } from '../../storage/grid.ts';
import type { Pourer } from './pourer.ts';
import type { Spans } from './spans.ts';
import type { Tracer } from './tracer.ts';

/** More in one tick are not felt. */
const MAX_STIRS = 256;
const FIELDS = 6;
/** The share of the way to the body's speed that the liquid goes in a tick, if the body fills this much of its depth. */
const GRIP = 0.4;
const GRIPPED_PX = 16;
const MAX_SPEED = 3;
/** A body that breaks the surface faster than this splashes, in pixels a tick. */
const SPLASH_SPEED = 1.2;
const SPLASH_COLUMNS = 3;

export class Stirs {
  /** State: the count, and then for each a left, top, right and bottom, and a speed across and down. The rest is 0. */
  readonly numbers: Float32Array = new Float32Array(1 + FIELDS * MAX_STIRS);

  get count(): number {
    return Math.min(this.numbers[0], MAX_STIRS);
  }

  get length(): number {
    return 1 + FIELDS * this.count;
  }

  /** The box is inside the terrain. */
  add(left: number, top: number, right: number, bottom: number, speedX: number, speedY: number): void {
    if (this.count === MAX_STIRS) return;
    this.numbers.set([left, top, right, bottom, speedX, speedY], this.length);
    this.numbers[0]++;
  }

  clear(): void {
    if (this.numbers[0] !== 0) this.numbers.fill(0, 0, this.length);
  }

  /** Traces the bodies of the tracer's liquid that were stirred, and changes their speeds. */
  apply(grid: MatterGrid, tracer: Tracer, spans: Spans, pourer: Pourer): void {
    const splashes: [span: number, count: number, speedX: number, speedY: number][] = [];
    for (let at = 1; at < this.length; at += FIELDS) {
      const [left, top, right, bottom, speedX, speedY] = this.numbers.subarray(at);
      const middle = (left + right) / 2;
      const speed = Math.abs(speedY) + Math.abs(speedX) / 2;
      for (let x = left; x < Math.min(right, grid.width); x++) {
        let y = Math.min(bottom, grid.height) - 1;
        while (y >= top && !tracer.isOwn(x, y)) y--;
        const span = y < top ? -1 : tracer.traceFrom(x, y);
        if (span < 0) continue;
        const surface = spans.floor[span] - spans.pixels[span] + 1;
        const share = GRIP * Math.min((y + 1 - Math.max(top, surface)) / Math.min(spans.pixels[span], GRIPPED_PX), 1);
        // What goes in pushes the liquid aside, and what comes out draws it together.
        const aside = surface < top ? 0 : (speedY * (x + 0.5 - middle)) / (middle - left);
        const wanted = Math.max(-MAX_SPEED, Math.min(speedX + aside, MAX_SPEED));
        for (const side of [2 * span, 2 * span + 1]) spans.speed[side] += share * (wanted - spans.speed[side]);
        const isAtSide = Math.min(x - left, right - 1 - x) < SPLASH_COLUMNS;
        if (isAtSide && surface >= top && speed > SPLASH_SPEED)
          splashes.push([span, Math.round(speed), (Math.sign(x + 0.5 - middle) * speed + speedX) / 3, -0.8 * speed]);
      }
    }
    for (const splash of splashes) pourer.splash(...splash);
  }
}
