import { running, runUnder } from '../behaviour/running.ts';
import { behaviourOf } from '../behaviour/versions.ts';
import { requireWhole } from '../bitmap/ranges.ts';
import { refuseNewPlainComponents } from '../ecs/bitecs/plain-components.ts';
import { hashWorld } from '../ecs/state/hash.ts';
import { type NamedSnapshot, restoreNamedSnapshot, takeNamedSnapshot } from '../ecs/state/named-snapshot.ts';
import { noteWrittenRows } from '../ecs/state/used-rows.ts';
import type { World } from '../ecs/world.ts';
import { requireBytesInLimit } from './files/replay/format.ts';
import { writeReplay } from './files/replay/write.ts';
import { SAVE } from './files/save/format.ts';
import type { SaveRecord } from './files/save/record.ts';
import { SaveWriter } from './files/save/write.ts';
import { type Probe, Timeline } from './history/timeline.ts';
import { InputLog } from './input/input-log.ts';
import { checkOptions } from './options.ts';
import { quote } from './quote.ts';
import type { Rules, Seeded } from './rules.ts';
import { finish } from './slices.ts';

const MAX_RECENT_TICKS = 3600;

/** @internal Where a saved game goes on from. */
export interface SavedState {
  readonly tick: number;
  readonly log: InputLog;
  /** False if other rules wrote the log: the game then goes on from the snapshot, and cannot seek before it. */
  readonly logReplays: boolean;
  /** Is given the new world, to learn what fits in it. */
  snapshot(world: World): NamedSnapshot;
}

/**
 * Rules that are being played: a world, and the inputs that led to it. It has no clock, and ticks only when it is told
 * to. It holds nothing that must be freed.
 * @see {@link startGame}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Game` must admit every game's options and input
export class Game<W extends World = any, Options = any, Input = any, State = any> {
  /** The rules that it is played by. */
  readonly rules: Rules<W, Options, Input, State>;
  /** The options that it began with, with their defaults filled in. */
  readonly options: Seeded<Options>;
  /** The state. Only the rules may write to it. It stays the same object, with the same arrays, through every seek. */
  readonly world: W;
  /** The input of every tick so far. */
  readonly log: InputLog;
  /** The version of the engine's behaviour that it plays under: the latest, or that of its replay or save. */
  readonly behaviour: number;
  /** @internal While set, it is called to run each system of a new tick. The overlay times them this way. */
  probe: Probe<W> | null = null;
  /** @internal Called after each new tick and each seek, so that a page also shows those made from the console. */
  onChange: (() => void) | null = null;
  private readonly timeline: Timeline<W>;
  private readonly saveWriter = new SaveWriter();
  /** An input on its way in, which becomes the world's only if it is sound. */
  private readonly offered: Float64Array;

  /** @internal Use `startGame`. */
  constructor(
    rules: Rules<W, Options, Input, State>,
    options: unknown,
    behaviour = running.behaviour.version,
    saved?: SavedState,
  ) {
    this.rules = rules;
    this.options = checkOptions(rules, options);
    this.behaviour = behaviour;
    this.world = runUnder(behaviourOf(behaviour), (checked) => rules.createWorld(checked), this.options);
    if (!this.world?.registry?.features) {
      throw new TypeError(
        `The createWorld of ${rules.id} must return a world from createWorld, of this version of Bulwark.`,
      );
    }
    noteWrittenRows(this.world.registry);
    for (const { onStart } of this.world.registry.parts) onStart?.();
    this.log = saved?.log ?? new InputLog(rules);
    this.offered = new Float64Array(this.log.width);
    const startsFromSave = saved && (!saved.logReplays || saved.tick === 0);
    if (startsFromSave) this.restore(saved);
    if (saved && !saved.logReplays) this.log.cut(saved.tick);
    this.timeline = new Timeline(this.world, rules, this.log);
    if (!saved) this.log.hashes[0] = this.hash();
    else if (!startsFromSave) {
      this.restore(saved);
      this.timeline.keyframes.take();
      this.timeline.recallInput();
    }
  }

  /** How many ticks have led to the present state. */
  get tick(): number {
    return this.timeline.tick;
  }

  /**
   * `seek` takes any tick from `firstTick` to `lastTick`. The first is 0, unless the game was saved under other rules.
   */
  get firstTick(): number {
    return this.timeline.keyframes.firstTick;
  }

  get lastTick(): number {
    return this.log.length;
  }

  /** How much memory its keyframes take. They are thinned out to stay within 64 MiB. */
  get keyframeBytes(): number {
    return this.timeline.keyframes.bytes;
  }

  /** What `keepRecent` was last given. */
  get recentTicks(): number {
    return this.timeline.recent.reach;
  }

  /**
   * Plays one tick, which replaces whatever followed. It returns false if turn-based rules refused the input, and
   * throws for an input that the rules do not have. If a system throws, the tick and its events are undone before the
   * error is passed on.
   */
  step(input: Input = {} as Input): boolean {
    this.log.layout.encode(input, this.offered);
    return this.stepOffered();
  }

  /** Does the same for an input as `log.at` gives it: the one number of `encode`, or every channel of `defineInput`. */
  stepEncoded(...channels: number[]): boolean {
    const { layout } = this.log;
    const { id } = this.rules;
    if (channels.length !== layout.sizes.length)
      throw new TypeError(
        `An encoded input of ${id} is ${layout.sizes.length} numbers. Give game.step the input itself.`,
      );
    for (const [i, value] of channels.entries()) {
      const limit = layout.sizes[i];
      if (!Number.isInteger(value) || value < 0 || value >= limit || layout.allows?.(i, value) === false)
        throw new RangeError(`An input of ${id} is a whole number below ${limit} that it has, not ${quote(value)}.`);
      this.offered[i] = value + 0;
    }
    return this.stepOffered();
  }

  /** @internal Steps with the input that another log of the same rules has for this tick. */
  stepFrom(log: InputLog): boolean {
    log.readChannels(this.tick, this.offered);
    return this.stepOffered(false);
  }

  /** @internal For a game at tick 0 whose log has been filled from a file. See `Timeline.checkAsPlayed`. */
  checkAsPlayed(finalHash: string, onParted: (tick: number) => void): void {
    this.timeline.checkAsPlayed(finalHash, onParted);
  }

  /** Forgets the ticks after the current one. */
  cut(): void {
    this.timeline.cut();
  }

  /** Plays the next recorded tick, with its events. Returns false at the end of the log. It checks hashes as `seek` does. */
  advance(): boolean {
    if (this.tick >= this.lastTick) return false;
    this.timeline.finishUndo();
    this.timeline.playRecorded(this.probe, true);
    return true;
  }

  /**
   * Goes to any tick played so far, without events. With `maxTicks` it does no more than that much work, and returns
   * whether it has arrived. If it passes a tick whose hash is not what it was, it stops there with a `DeterminismError`.
   */
  seek(tick: number, maxTicks = Number.POSITIVE_INFINITY): boolean {
    this.requireTick(tick);
    this.timeline.seek(tick, maxTicks);
    this.onChange?.();
    return this.tick === tick;
  }

  /**
   * Returns a second game with the same inputs, to show a moment again while this one goes on, as in a match. The copy is
   * at the latest keyframe up to `tick`: `seek` it the rest of the way, and `advance` it from there.
   */
  copyNear(tick: number): Game<W, Options, Input, State> {
    this.requireTick(tick);
    const { rules, firstTick } = this;
    const log = new InputLog(rules).copyFrom(this.log);
    const [keyTick, state] = this.timeline.visitKeyframe(tick, () => [this.tick, this.snapshot()] as const);
    const saved = { tick: keyTick, log, logReplays: firstTick === 0, snapshot: () => state };
    const copy = new Game(rules, this.options, this.behaviour, saved);
    // A log that cannot be played from its start has been cut at the copy's tick.
    if (firstTick > 0) log.copyFrom(this.log);
    return copy;
  }

  /**
   * From now on, keeps a snapshot of each of the last `ticks` ticks, up to 3,600, so that a seek to one of them is one
   * restore and no tick. Each costs a copy of the rows in use and of the changed chunks of bitmaps. Where they
   * would take over 200 MiB, fewer are kept. 0 turns it off, and gives the memory back.
   */
  keepRecent(ticks: number): void {
    requireWhole("keepRecent's ticks", ticks, 0, MAX_RECENT_TICKS);
    this.timeline.finishUndo();
    this.timeline.recent.setReach(ticks, this.lastTick);
  }

  /** Returns what the rules' `describe` says of the present state. */
  describe(): State {
    this.timeline.finishUndo();
    return runUnder(this.world.registry.behaviour, (world) => this.rules.describe(world), this.world);
  }

  /**
   * Returns 16 hexadecimal digits that follow the tick and the whole state. It catches accidents, and is no signature.
   */
  hash(): string {
    this.timeline.finishUndo();
    return hashWorld(this.world);
  }

  /** @internal */
  snapshot(): NamedSnapshot {
    this.timeline.finishUndo();
    return takeNamedSnapshot(this.world);
  }

  /** Returns the game up to its current tick as JSON text, for {@link openReplay}. */
  toReplay(): string {
    return writeReplay(this);
  }

  /** Returns the present state and the whole log as JSON text, for {@link resumeGame}. */
  save(): string {
    const text = JSON.stringify(finish(this.beginSave()));
    requireBytesInLimit(text.length, SAVE);
    return text;
  }

  /** @internal Reads the present state at once, and returns the rest of a save's work in small steps. */
  beginSave(): Generator<void, SaveRecord> {
    return this.saveWriter.begin(this, this.snapshot());
  }

  private requireTick(tick: number): void {
    if (Number.isInteger(tick) && tick >= this.firstTick && tick <= this.lastTick) return;
    throw new RangeError(`Cannot seek to ${quote(tick)}: the game has ticks ${this.firstTick} to ${this.lastTick}.`);
  }

  private restore(saved: SavedState): void {
    restoreNamedSnapshot(this.world, saved.snapshot(this.world));
    this.world.tick = saved.tick;
  }

  private stepOffered(isLive = true): boolean {
    const { timeline, offered } = this;
    timeline.finishUndo();
    for (let i = 0; i < offered.length; i++) timeline.channels[i] = offered[i];
    if (this.rules.accepts && !this.isAccepted()) return false;
    timeline.playNew(this.probe, isLive);
    this.onChange?.();
    return true;
  }

  private isAccepted(): boolean {
    const { world } = this;
    let accepted: boolean | undefined;
    world.events.tick = world.tick;
    try {
      accepted = runUnder(world.registry.behaviour, (code) => this.rules.accepts?.(world, code), this.offered[0]);
    } finally {
      if (!accepted) this.timeline.recallInput();
    }
    return Boolean(accepted);
  }
}

/**
 * Starts a game at tick 0, with no page and no clock, as in a test or on a server. The options must have a whole number
 * as `seed`, and a bad one throws an {@link OptionError} that names it.
 * @example
 * ```ts
 * const duel = startGame(rules, { seed: 1 });
 * duel.step({ fire: true });
 * console.log(duel.describe(), duel.hash());
 * duel.seek(0);
 * ```
 */
export function startGame<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  options: Seeded<Partial<NoInfer<Options>>>,
): Game<W, Options, Input, State> {
  const game = new Game(rules, options);
  refuseNewPlainComponents(game.world);
  return game;
}
