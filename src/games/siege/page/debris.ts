import { art } from './art.ts';
import type { SpriteList } from './sprite-list.ts';

/** Speeds are in pixels a tick, and directions in degrees clockwise from the right. */
export interface Throw {
  readonly speed: readonly [number, number];
  readonly direction: readonly [number, number];
  readonly lifeTicks: readonly [number, number];
}

interface Chip {
  frame: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  startTick: number;
  lifeTicks: number;
}

const MOST_CHIPS = 1200;
const GRAVITY = 0.13;

const between = ([least, most]: readonly [number, number]): number => least + (most - least) * Math.random();

/** Chips in free fall. They go into the game's one batch, which the engine's `Particles` cannot. */
export class Debris {
  private readonly chips: Chip[] = [];

  clear(): void {
    this.chips.length = 0;
  }

  scatter(x: number, y: number, count: number, color: number, how: Throw, startTick: number): void {
    const frame = art().chip(color);
    for (let n = 0; n < count && this.chips.length < MOST_CHIPS; n++) {
      const [speed, radians] = [between(how.speed), (between(how.direction) * Math.PI) / 180];
      const [speedX, speedY] = [speed * Math.cos(radians), speed * Math.sin(radians)];
      this.chips.push({ frame, x, y, speedX, speedY, startTick, lifeTicks: between(how.lifeTicks) });
    }
  }

  /** `time` is in ticks. */
  draw(list: SpriteList, time: number): void {
    const { chips } = this;
    let kept = 0;
    for (const chip of chips) {
      const age = Math.max(time - chip.startTick, 0);
      if (age >= chip.lifeTicks) continue;
      chips[kept++] = chip;
      list.add(chip.frame, chip.x + chip.speedX * age, chip.y + (chip.speedY + (GRAVITY * age) / 2) * age);
    }
    chips.length = kept;
  }
}
