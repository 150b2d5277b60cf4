import { hashWorld } from '../ecs/hash.ts';
import { type NamedSnapshot, restoreNamedSnapshot, takeNamedSnapshot } from '../ecs/snapshot.ts';
import type { World } from '../ecs/world.ts';
import { HASH_EVERY_TICKS, InputLog } from './input-log.ts';
import { Keyframes } from './keyframes.ts';
import { checkOptions, quote } from './options.ts';
import { writeReplay } from './replay/write.ts';
import type { Rules, Seeded, System } from './rules.ts';

/** What a save holds besides the options. */
export interface SavedGame {
  readonly tick: number;
  readonly snapshot: NamedSnapshot;
  readonly log: InputLog;
  /** False if other rules wrote the log: the game then goes on from the snapshot, and cannot seek before it. */
  readonly logReplays: boolean;
}

/** Running rules: a world, and the inputs that led to it. */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Game` must admit every game's options and input
export class Game<W extends World = any, Options = any, Input = any, State = any> {
  readonly rules: Rules<W, Options, Input, State>;
  readonly options: Seeded<Options>;
  /** For reading. It stays the same object, with the same arrays, through every seek. */
  readonly world: W;
  readonly log: InputLog;
  /** @internal While set, it is called to run each system of a new tick. The overlay times them this way. */
  probe: ((system: System<W>, index: number) => void) | null = null;
  /** @internal Called after each new tick and each seek, so that a page also shows those made from the console. */
  onChange: (() => void) | null = null;
  private readonly keyframes: Keyframes;

  /** @internal Use `startGame`. */
  constructor(rules: Rules<W, Options, Input, State>, options: unknown, saved?: SavedGame) {
    this.rules = rules;
    this.options = checkOptions(rules, options);
    this.world = rules.createWorld(this.options);
    this.log = saved?.log ?? new InputLog();
    if (!saved) this.log.hashes[0] = this.hash();
    if (saved && !saved.logReplays) {
      this.restore(saved);
      this.log.cut(saved.tick);
    }
    this.keyframes = new Keyframes(this.world, HASH_EVERY_TICKS);
    if (saved?.logReplays) this.restore(saved);
  }

  get tick(): number {
    return this.world.tick;
  }

  /** The range that `seek` takes. It starts at 0 unless the game was saved under other rules. */
  get firstTick(): number {
    return this.keyframes.firstTick;
  }

  get lastTick(): number {
    return this.log.length;
  }

  get keyframeBytes(): number {
    return this.keyframes.bytes;
  }

  /** One tick, which replaces whatever followed. Returns false if turn-based rules refused the input. */
  step(input: Input = {} as Input): boolean {
    return this.stepEncoded(this.rules.encode(input));
  }

  stepEncoded(code: number): boolean {
    const { rules, world, log } = this;
    if (!Number.isInteger(code) || code < 0 || code >= rules.inputLimit) {
      throw new RangeError(`An input of ${rules.id} is a whole number below ${rules.inputLimit}, not ${quote(code)}.`);
    }
    world.events.tick = world.tick;
    if (rules.accepts && !rules.accepts(world, code)) return false;
    this.cut();
    log.push(code);
    this.runTick(this.probe);
    this.onChange?.();
    return true;
  }

  /** Forgets the ticks after the current one. */
  cut(): void {
    if (this.tick === this.lastTick) return;
    this.log.cut(this.tick);
    this.keyframes.dropAfter(this.tick);
  }

  /** Plays the next recorded tick, with its events. Returns false at the end of the log. */
  advance(): boolean {
    if (this.tick >= this.lastTick) return false;
    this.runTick(this.probe);
    return true;
  }

  /**
   * Goes to any tick played so far, without events. With `maxTicks` it does no more than that much work, and returns
   * whether it has arrived.
   */
  seek(tick: number, maxTicks = Number.POSITIVE_INFINITY): boolean {
    if (!Number.isInteger(tick) || tick < this.firstTick || tick > this.lastTick) {
      throw new RangeError(`Cannot seek to ${quote(tick)}: the game has ticks ${this.firstTick} to ${this.lastTick}.`);
    }
    const { world } = this;
    this.keyframes.approach(tick);
    const stop = Math.min(tick, world.tick + maxTicks);
    world.events.muted = true;
    try {
      while (world.tick < stop) this.runTick(null);
    } finally {
      world.events.muted = false;
    }
    this.onChange?.();
    return world.tick === tick;
  }

  describe(): State {
    return this.rules.describe(this.world);
  }

  hash(): string {
    return hashWorld(this.world);
  }

  /** @internal */
  snapshot(): NamedSnapshot {
    return takeNamedSnapshot(this.world);
  }

  /** The game up to its current tick, as JSON text. */
  toReplay(): string {
    return writeReplay(this);
  }

  private restore(saved: SavedGame): void {
    restoreNamedSnapshot(this.world, saved.snapshot);
    this.world.tick = saved.tick;
  }

  private runTick(probe: Game['probe']): void {
    const { world, log } = this;
    const { systems } = this.rules;
    world.input = log.at(world.tick);
    world.events.tick = world.tick;
    world.contacts.clear();
    for (let i = 0; i < systems.length; i++) {
      if (probe) probe(systems[i], i);
      else systems[i](world);
    }
    if (++world.tick % HASH_EVERY_TICKS !== 0) return;
    log.hashes[world.tick / HASH_EVERY_TICKS] ??= this.hash();
    this.keyframes.offer();
  }
}

/** Starts a game at tick 0. A bad option throws an `OptionError` that names it. */
export function startGame<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  options: Seeded<Partial<NoInfer<Options>>>,
): Game<W, Options, Input, State> {
  return new Game(rules, options);
}

/** Goes on from a save without playing it again. */
export function resumeGame<W extends World, Options, Input, State>(
  rules: Rules<W, Options, Input, State>,
  options: unknown,
  saved: SavedGame,
): Game<W, Options, Input, State> {
  return new Game(rules, options, saved);
}
