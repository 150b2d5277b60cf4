import { Snapshot } from '../../ecs/state/snapshot.ts';
import type { World } from '../../ecs/world.ts';

/** The tick of a snapshot that stands for nothing. */
const DROPPED = -(2 ** 30);
/** The chunks that keyframes hold count too. What is left of 256 MiB is for the objects round the arrays. */
const BUDGET_BYTES = 200 * 1024 * 1024;

/**
 * A snapshot of each of a game's last few ticks. After a longer seek it also holds the few before the tick that it went
 * to, so that stepping back from there is as quick. When the budget is full, those furthest from the world's tick go.
 */
export class RecentTicks {
  /** How many ticks back it reaches. With 0 it holds nothing. */
  reach = 0;
  private readonly world: World;
  /** In no order. One whose tick is no longer wanted is taken again. */
  private readonly frames: Snapshot[] = [];
  /** The sum of their `ownBytes`. */
  private ownBytes = 0;

  constructor(world: World) {
    this.world = world;
  }

  setReach(reach: number, lastTick: number): void {
    this.reach = reach;
    for (const frame of this.frames.filter(({ tick }) => reach === 0 || !this.isWanted(tick, lastTick)))
      this.drop(frame);
    for (const { chunks } of this.world.registry.parts) chunks?.shrink();
    this.take(lastTick);
  }

  /** Takes one at the world's tick. */
  take(lastTick: number): void {
    if (this.reach === 0) return;
    const { frames, world } = this;
    let free: Snapshot | undefined;
    for (let i = 0; i < frames.length; i++) {
      const { tick } = frames[i];
      if (tick === world.tick) return;
      if (!this.isWanted(tick, lastTick)) free = frames[i];
    }
    if (!free && frames.length > 0 && this.bytes + frames[0].ownBytes > BUDGET_BYTES) free = this.furthest();
    if (free) this.ownBytes -= free.ownBytes;
    else free = frames[frames.push(new Snapshot(world)) - 1];
    this.ownBytes += free.take().ownBytes;
    while (frames.length > 0 && this.bytes > BUDGET_BYTES) this.drop(this.furthest());
  }

  dropAfter(tick: number): void {
    for (const frame of this.frames) if (frame.tick > tick) frame.tick = DROPPED;
  }

  /** The latest at or before `tick`, if there is one. */
  latestAt(tick: number): Snapshot | undefined {
    let latest: Snapshot | undefined;
    for (const frame of this.frames) if (frame.tick <= tick && frame.tick > (latest?.tick ?? -1)) latest = frame;
    return latest;
  }

  private get bytes(): number {
    const { parts } = this.world.registry;
    let bytes = this.ownBytes;
    for (let i = 0; i < parts.length; i++) bytes += parts[i].chunks?.usedBytes ?? 0;
    return bytes;
  }

  private furthest(): Snapshot {
    const now = this.world.tick;
    return this.frames.reduce((far, frame) => (Math.abs(frame.tick - now) > Math.abs(far.tick - now) ? frame : far));
  }

  private drop(frame: Snapshot): void {
    this.frames.splice(this.frames.indexOf(frame), 1);
    this.ownBytes -= frame.ownBytes;
    frame.release();
  }

  private isWanted(tick: number, lastTick: number): boolean {
    const now = this.world.tick;
    return tick >= lastTick - this.reach || (tick <= now && tick >= now - this.reach);
  }
}
