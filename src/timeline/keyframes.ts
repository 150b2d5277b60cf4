import { Snapshot } from '../ecs/snapshot.ts';
import type { World } from '../ecs/world.ts';

export const KEYFRAME_BUDGET_BYTES = 64 * 1024 * 1024;

/**
 * Snapshots to seek from, by rising tick. When the budget is full, every other one goes and they are taken half as
 * often. The first always stays, even if it alone is over the budget.
 */
export class Keyframes {
  private readonly world: World;
  private frames: Snapshot[] = [];
  /** Dropped ones, whose memory is used again. */
  private spare: Snapshot[] = [];
  private everyTicks: number;
  private keptBytes = 0;
  /** What the latest one added, which is the guess for the next. */
  private latestBytes = 0;

  constructor(world: World, everyTicks: number) {
    this.world = world;
    this.everyTicks = everyTicks;
    this.take();
  }

  get bytes(): number {
    return this.spare.reduce((bytes, frame) => bytes + frame.bytesBeyond(), this.keptBytes);
  }

  get firstTick(): number {
    return this.frames[0].tick;
  }

  /** Takes one at the world's tick, if one is due there. */
  offer(): void {
    const { tick } = this.world;
    if (this.latestAt(tick).tick === tick) return;
    while (tick % this.everyTicks === 0 && this.keptBytes + this.latestBytes > KEYFRAME_BUDGET_BYTES) {
      if (this.frames.length === 1) return;
      this.everyTicks *= 2;
      this.keep((frame) => frame.tick % this.everyTicks === 0);
    }
    if (tick % this.everyTicks === 0) this.take();
  }

  /** Takes one at the world's tick, due or not. */
  take(): void {
    const frame = (this.spare.pop() ?? new Snapshot(this.world)).take();
    const at = this.frames.findLastIndex(({ tick }) => tick < frame.tick) + 1;
    const [before, after] = [this.frames[at - 1], this.frames[at]];
    this.frames.splice(at, 0, frame);
    this.latestBytes = frame.bytesBeyond(before);
    this.keptBytes += this.latestBytes + (after ? after.bytesBeyond(frame) - after.bytesBeyond(before) : 0);
    // Of a bitmap, the first one holds everything, and the later ones only what changes.
    if (!before) this.latestBytes = frame.bytesBeyond(frame);
    if (this.spare.length > 0 && this.bytes > KEYFRAME_BUDGET_BYTES) this.spare = [];
  }

  dropAfter(tick: number): void {
    if (this.frames[this.frames.length - 1].tick > tick) this.keep((frame) => frame.tick <= tick);
  }

  latestAt(tick: number): Snapshot {
    return this.frames.findLast((frame) => frame.tick <= tick) ?? this.frames[0];
  }

  private keep(wanted: (frame: Snapshot) => boolean): void {
    this.frames = this.frames.filter((frame, index) => {
      if (index === 0 || wanted(frame)) return true;
      frame.release();
      this.spare.push(frame);
      return false;
    });
    this.keptBytes = this.frames.reduce((bytes, frame, i) => bytes + frame.bytesBeyond(this.frames[i - 1]), 0);
  }
}
