import { Snapshot } from '../ecs/snapshot.ts';
import type { World } from '../ecs/world.ts';

/** The tick of a snapshot that stands for nothing. */
const DROPPED = -(2 ** 30);

/**
 * A snapshot of each of a game's last few ticks. After a longer seek it also holds the few before the tick that it went
 * to, so that stepping back from there is as quick.
 */
export class RecentTicks {
  /** How many ticks back it reaches. With 0 it holds nothing. */
  reach = 0;
  private readonly world: World;
  /** In no order. One whose tick is no longer wanted is taken again. */
  private frames: Snapshot[] = [];

  constructor(world: World) {
    this.world = world;
  }

  setReach(reach: number, lastTick: number): void {
    this.reach = reach;
    this.frames = this.frames.filter((frame) => {
      if (reach > 0 && this.isWanted(frame.tick, lastTick)) return true;
      frame.release();
      return false;
    });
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
    if (free) free.take();
    else frames.push(new Snapshot(world).take());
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

  private isWanted(tick: number, lastTick: number): boolean {
    const now = this.world.tick;
    return tick >= lastTick - this.reach || (tick <= now && tick >= now - this.reach);
  }
}
