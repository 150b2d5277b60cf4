import { restoreSnapshot, snapshotWords, writeSnapshot } from '../ecs/snapshot.ts';
import type { World } from '../ecs/world.ts';

export const KEYFRAME_BUDGET_BYTES = 64 * 1024 * 1024;

interface Keyframe {
  readonly tick: number;
  readonly snapshot: Int32Array;
}

/**
 * Snapshots to seek from, by rising tick. When the budget is full, every other one goes and they are taken half as
 * often. The first always stays, even if it alone is over the budget. Freed buffers are reused.
 */
export class Keyframes {
  private readonly world: World;
  private readonly words: number;
  private readonly most: number;
  private readonly spare: Int32Array[] = [];
  private frames: Keyframe[] = [];
  private everyTicks: number;

  constructor(world: World, everyTicks: number) {
    this.world = world;
    this.everyTicks = everyTicks;
    this.words = snapshotWords(world);
    this.most = Math.max(1, Math.floor(KEYFRAME_BUDGET_BYTES / (this.words * 4)));
    this.take();
  }

  get bytes(): number {
    return (this.frames.length + this.spare.length) * this.words * 4;
  }

  get firstTick(): number {
    return this.frames[0].tick;
  }

  /** Takes one at the world's tick, if one is due there. */
  offer(): void {
    const { tick } = this.world;
    if (this.most === 1 || this.latestAt(tick).tick === tick) return;
    while (tick % this.everyTicks === 0 && this.frames.length >= this.most) {
      this.everyTicks *= 2;
      this.keep((frame) => frame.tick % this.everyTicks === 0);
    }
    if (tick % this.everyTicks === 0) this.take();
  }

  dropAfter(tick: number): void {
    this.keep((frame) => frame.tick <= tick);
  }

  /** Restores the nearest keyframe before `tick`, unless the world itself is nearer. */
  approach(tick: number): void {
    const frame = this.latestAt(tick);
    if (this.world.tick <= tick && this.world.tick >= frame.tick) return;
    restoreSnapshot(this.world, frame.snapshot);
    this.world.tick = frame.tick;
  }

  private latestAt(tick: number): Keyframe {
    return this.frames.findLast((frame) => frame.tick <= tick) ?? this.frames[0];
  }

  private take(): void {
    const { tick } = this.world;
    if (snapshotWords(this.world) !== this.words) {
      throw new Error('State was defined after the game began. Define all of it in the rules’ createWorld.');
    }
    const snapshot = this.spare.pop() ?? new Int32Array(this.words);
    writeSnapshot(this.world, snapshot);
    this.frames.splice(this.frames.findLastIndex((frame) => frame.tick < tick) + 1, 0, { tick, snapshot });
  }

  private keep(wanted: (frame: Keyframe) => boolean): void {
    this.frames = this.frames.filter((frame, index) => {
      if (index === 0 || wanted(frame)) return true;
      this.spare.push(frame.snapshot);
      return false;
    });
  }
}
