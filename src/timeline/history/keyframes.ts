import { Snapshot } from '../../ecs/state/snapshot.ts';
import type { World } from '../../ecs/world.ts';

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
  /** The one that will be taken next, kept or not. It is outside the budget. */
  private next: Snapshot | undefined;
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

  /** Does one tick's share of making the next one's memory ready, with this many ticks to go. */
  prepare(ticksLeft: number): void {
    this.next ??= this.spare.pop() ?? new Snapshot(this.world);
    this.next.prepare(1 / ticksLeft);
  }

  /** A snapshot of the world that is not kept. Give it to `takeBack` before another is taken. */
  lend(): Snapshot {
    this.next ??= this.spare.pop() ?? new Snapshot(this.world);
    return this.next.take();
  }

  /** Ends a loan. It does nothing to a snapshot that was kept. */
  takeBack(frame: Snapshot): void {
    if (frame === this.next) frame.release();
  }

  /** Takes one at the world's tick, if one is due there, and returns it. */
  offer(): Snapshot | undefined {
    const { tick } = this.world;
    if (this.latestAt(tick).tick === tick) return undefined;
    while (tick % this.everyTicks === 0 && this.keptBytes + this.latestBytes > KEYFRAME_BUDGET_BYTES) {
      if (this.frames.length === 1) return undefined;
      this.everyTicks *= 2;
      this.keep((frame) => frame.tick % this.everyTicks === 0);
    }
    return tick % this.everyTicks === 0 ? this.take() : undefined;
  }

  /** Takes one at the world's tick, due or not. */
  take(): Snapshot {
    const frame = this.lend();
    this.next = undefined;
    const at = this.frames.findLastIndex(({ tick }) => tick < frame.tick) + 1;
    const [before, after] = [this.frames[at - 1], this.frames[at]];
    this.frames.splice(at, 0, frame);
    this.latestBytes = frame.bytesBeyond(before);
    this.keptBytes += this.latestBytes + (after ? after.bytesBeyond(frame) - after.bytesBeyond(before) : 0);
    // Of a bitmap, the first one holds everything, and the later ones only what changes.
    if (!before) this.latestBytes = frame.bytesBeyond(frame);
    if (this.spare.length > 0 && this.bytes > KEYFRAME_BUDGET_BYTES) this.spare = [];
    return frame;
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
