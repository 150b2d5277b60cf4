// A world and its past: runs its ticks, records them, and takes it to any of them again.

import { runUnder } from '../../behaviour/running.ts';
import { settleRemovals } from '../../ecs/bitecs/bitecs-internals.ts';
import {
  findPlainComponents,
  type PlainComponents,
  refuseNewPlainComponents,
} from '../../ecs/bitecs/plain-components.ts';
import { hashWorld } from '../../ecs/state/hash.ts';
import { Snapshot } from '../../ecs/state/snapshot.ts';
import type { World } from '../../ecs/world.ts';
import { DeterminismError } from '../determinism/error.ts';
import { HASH_EVERY_TICKS, type InputLog } from '../input/input-log.ts';
import type { System } from '../rules.ts';
import { KeyTicks } from './key-ticks.ts';
import { Keyframes } from './keyframes.ts';
import { RecentTicks } from './recent-ticks.ts';

/** Is called to run each system, in place of the system itself. */
export type Probe<W extends World> = (system: System<W>, index: number) => void;

export class Timeline<W extends World> {
  readonly keyframes: Keyframes;
  readonly recent: RecentTicks;
  /** The input of the tick that is running or ran last. */
  readonly channels: Float64Array;
  private readonly world: W;
  private readonly rules: { readonly systems: readonly System<W>[] };
  private readonly log: InputLog;
  private readonly keyTicks: KeyTicks;
  private readonly partCount: number;
  /** The hash at the last tick, from when a seek left it. */
  private lastHash: string | null = null;
  /** Set while the end of the log is a file's, and has not been played here. */
  private unchecked: { checkedTick: number; onParted(tick: number): void } | null = null;
  /** Set while a failed tick is not yet undone: the tick that the world should be at. */
  private owedTick: number | null = null;

  /** The world's present state becomes the earliest that it can go back to. */
  constructor(world: W, rules: Timeline<W>['rules'], log: InputLog) {
    this.world = world;
    this.rules = rules;
    this.log = log;
    this.partCount = world.registry.parts.length;
    this.channels = world.registry.input = new Float64Array(log.width);
    this.keyframes = new Keyframes(world, HASH_EVERY_TICKS);
    this.keyTicks = new KeyTicks(world, log, this.keyframes);
    this.recent = new RecentTicks(world);
  }

  get tick(): number {
    return this.owedTick ?? this.world.tick;
  }

  /**
   * Plays a new tick with the input in `channels`. It replaces whatever followed, unless it throws. Only a live tick is
   * checked for plain components: a replay from its start loses none, and must go on opening.
   */
  playNew(probe: Probe<W> | null, isLive: boolean): void {
    const { world, log } = this;
    this.runOrUndo(probe, isLive ? findPlainComponents(world) : undefined);
    this.cut();
    log.pushChannels(this.channels);
    this.lastHash = null;
    if (++world.tick % HASH_EVERY_TICKS === 0) this.requireSameParts();
    this.keyTicks.afterNewTick();
    this.recent.take(log.length);
  }

  /** Takes the log for a file's, whose hashes may be wrong. The game ends at the first that is, and `onParted` is told. */
  checkAsPlayed(finalHash: string, onParted: (tick: number) => void): void {
    this.lastHash = finalHash;
    this.unchecked = { checkedTick: this.tick, onParted };
  }

  /** Plays the next tick of the log, and holds the state against any hash that it had there before. */
  playRecorded(probe: Probe<W> | null, isRecent: boolean): void {
    const { world, log } = this;
    log.readChannels(world.tick, this.channels);
    this.runOrUndo(probe);
    const tick = ++world.tick;
    const recorded = tick % HASH_EVERY_TICKS === 0 ? log.hashes[tick / HASH_EVERY_TICKS] : null;
    const expected = recorded ?? (tick === log.length ? this.lastHash : null);
    const { unchecked } = this;
    if (expected && unchecked && tick > unchecked.checkedTick) {
      unchecked.checkedTick = tick;
      const hash = hashWorld(world);
      if (hash !== expected) {
        if (recorded) log.hashes[tick / HASH_EVERY_TICKS] = hash;
        this.cut();
        this.lastHash = null;
        unchecked.onParted(tick);
      }
    } else if (expected && expected !== hashWorld(world)) {
      throw new DeterminismError(
        `Played again, the game is not at tick ${tick} what it was before. Its rules are unrepeatable, or the world was ` +
          'changed from outside them. checkDeterminism finds the system and the part.',
        { tick },
      );
    }
    if (tick % HASH_EVERY_TICKS === 0) {
      this.requireSameParts();
      this.keyframes.offer();
    }
    if (isRecent) this.recent.take(log.length);
  }

  /** Goes towards `tick` by at most `maxTicks` of work, without events. */
  seek(tick: number, maxTicks: number): void {
    const { world, log, recent } = this;
    const nearest = this.nearestAt(tick);
    if (this.owedTick !== null || world.tick > tick || world.tick < nearest.tick) {
      // A rollback is left out: it is too frequent to pay for a hash.
      const isLeavingEnd = this.owedTick === null && world.tick === log.length && nearest !== recent.latestAt(tick);
      if (isLeavingEnd) this.lastHash ??= hashWorld(world);
      this.owedTick = null;
      this.restore(nearest);
    }
    world.events.muted = true;
    try {
      for (const stop = Math.min(tick, world.tick + maxTicks); world.tick < Math.min(stop, log.length); ) {
        this.playRecorded(null, world.tick + 1 >= tick - recent.reach);
      }
    } finally {
      world.events.muted = false;
    }
  }

  /** Calls `read` with the world at the latest keyframe up to `tick`, and then puts the world back as it was. */
  visitKeyframe<Result>(tick: number, read: () => Result): Result {
    this.finishUndo();
    const present = new Snapshot(this.world).take();
    try {
      this.restore(this.keyframes.latestAt(tick));
      return read();
    } finally {
      this.restore(present);
      present.release();
    }
  }

  /** Forgets the ticks after the current one. */
  cut(): void {
    const { tick } = this;
    if (tick === this.log.length) return;
    this.keyTicks.dropAfter(tick);
    this.log.cut(tick);
    this.keyframes.dropAfter(tick);
    this.recent.dropAfter(tick);
    this.lastHash = this.unchecked = null;
  }

  /** Makes `channels` and `world.input` what they were in the tick before the world's. */
  recallInput(): void {
    this.log.readChannels(this.world.tick - 1, this.channels);
    this.showInput();
  }

  /**
   * Call it before using the world. A failed tick is undone by playing up to it again; if a system threw then too, that
   * is tried once more here.
   */
  finishUndo(): void {
    const { world, log, owedTick } = this;
    if (owedTick === null) return;
    const nearest = this.nearestAt(owedTick);
    const { muted } = world.events;
    world.events.muted = true;
    try {
      for (this.restore(nearest); world.tick < owedTick; world.tick++) {
        log.readChannels(world.tick, this.channels);
        this.run(null);
      }
      this.owedTick = null;
    } finally {
      world.events.muted = muted;
      if (this.owedTick !== null) this.restore(nearest);
    }
  }

  private nearestAt(tick: number): Snapshot {
    const recent = this.recent.latestAt(tick);
    if (recent?.tick === tick) return recent;
    const keyframe = this.keyframes.latestAt(tick);
    return recent && recent.tick >= keyframe.tick ? recent : keyframe;
  }

  private restore(snapshot: Snapshot): void {
    snapshot.restore();
    this.recallInput();
  }

  private showInput(): void {
    const code = this.channels[0];
    // A small integer read from a Float64Array would otherwise slow every use of the field.
    this.world.input = (code | 0) === code ? code | 0 : code;
  }

  private requireSameParts(): void {
    if (this.world.registry.parts.length === this.partCount) return;
    throw new Error('State was defined after the game began. Define all of it in the rules’ createWorld.');
  }

  /** No snapshot is taken before a tick just in case it fails, which would cost more than most ticks do. */
  private runOrUndo(probe: Probe<W> | null, plainBefore?: PlainComponents): void {
    const { events, tick } = this.world;
    const cursor = events.total;
    try {
      this.run(probe);
      if (plainBefore) refuseNewPlainComponents(this.world, plainBefore);
    } catch (error) {
      events.takeBack(cursor);
      this.owedTick = tick;
      try {
        this.finishUndo();
      } catch {
        // The first error is the one to report, and the undo is still owed.
      }
      throw error;
    }
  }

  private run(probe: Probe<W> | null): void {
    const { world } = this;
    this.showInput();
    world.events.beginTick(world.tick);
    world.contacts.clear();
    settleRemovals(world);
    runUnder(world.registry.behaviour, this.runSystems, probe);
  }

  private readonly runSystems = (probe: Probe<W> | null): void => {
    const { systems } = this.rules;
    for (let i = 0; i < systems.length; i++) {
      if (probe) probe(systems[i], i);
      else systems[i](this.world);
    }
  };
}
