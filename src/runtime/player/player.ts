import { createNanoEvents } from 'nanoevents';
import type { World } from '../../ecs/world.ts';
import type { Match } from '../../online/match.ts';
import type { Stage } from '../../render/stage.ts';
import type { Game } from '../../timeline/game.ts';
import type { Rules } from '../../timeline/rules.ts';
import type { CartridgeMembers } from '../cartridge-members.ts';
import type { Input } from '../input/input.ts';
import { Speaker } from '../sound/speaker.ts';
import { TICKS_PER_SECOND } from './fixed-step.ts';
import { requestFrames } from './frames.ts';
import { Loop } from './loop.ts';
import type { PlayerTopics } from './player-topics.ts';
import { Screen } from './screen.ts';
import { SlicedSeek } from './sliced-seek.ts';
import { demoSource, liveSource, replaySource, type TickSource } from './tick-source.ts';

const TURNS_PER_SECOND = 5;

/**
 * The loop that shows a game in a page. It asks its source of ticks for those that are due, and draws. A
 * real-time game ticks 60 times a second at any refresh rate. {@link mount} makes one.
 * @example
 * ```ts
 * player.on('change', () => console.log(player.game.tick));
 * player.setPaused(true);
 * player.seekGradually(0);
 * ```
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Player` must admit every game's options and input
export class Player<W extends World = any, Options = any, GameInput = any, State = any> {
  /** The cartridge that it plays. */
  readonly cartridge: CartridgeMembers<Player<W, Options, GameInput, State>, W, Options, GameInput, State>;
  /** The canvas that it draws on. */
  readonly stage: Stage;
  /** What the cartridge's controls were made from. */
  readonly input: Input;
  /** The player's own game, or their match's. A restart replaces it, so do not keep it. A replay or a demonstration never touches it. */
  game: Game<W, Options, GameInput, State>;
  /** `paused` and `muted` are for reading. Change them with `setPaused` and `setMuted`. */
  paused = false;
  muted = false;
  /** How fast the game runs, where 1 is real time. Change it with `setSpeed`. */
  speed = 1;
  /** @internal */
  readonly loop = new Loop({
    isRunning: () => this.isRunning(),
    ticksPerSecond: () => (this.turnBased ? TURNS_PER_SECOND : TICKS_PER_SECOND) * this.speed,
    tick: () => this.runTick(),
    followOwnClock: () => {
      const { tick, lag } = this.source;
      if (lag) tick();
      return lag?.();
    },
    draw: (nowMs, lag) =>
      this.source.around?.(nowMs, () => this.screen.draw(nowMs, lag)) ?? this.screen.draw(nowMs, lag),
  });
  /** Plays sounds that no event causes, such as music. It is silent unless the cartridge has `playSound`. */
  readonly speaker = new Speaker();
  /** @internal */
  readonly emitter = createNanoEvents<{ [Topic in keyof PlayerTopics]: (value: PlayerTopics[Topic]) => void }>();
  /** @internal */
  readonly screen: Screen;
  private readControls: (() => GameInput) | undefined;
  /** A save or a replay may go on under earlier rules, whose input has other fields. */
  private readonly readers = new Map<Rules, (() => GameInput) | undefined>();
  private source: TickSource;
  /** Asks for one frame, for a view that shows something besides the world. */
  readonly redraw: () => void;
  private readonly longSeek = new SlicedSeek();
  private readonly isOver = (world: W): boolean | undefined => this.cartridge.isOver?.(world);
  private reportedTick = 0;

  /** @internal Use `mount`. */
  constructor(cartridge: Player['cartridge'], game: Game, stage: Stage, input: Input) {
    this.cartridge = cartridge;
    this.game = game;
    this.source = liveSource(game, this.isOver, undefined);
    this.stage = stage;
    this.input = input;
    this.screen = new Screen(stage, cartridge, (event) => this.emitter.emit('event', event));
    stage.onInvalid = () => this.setDisplay({});
    stage.onRedraw = this.redraw = requestFrames((nowMs, elapsedMs) => this.frame(nowMs, elapsedMs), input.signal);
    input.signal.addEventListener('abort', () => this.screen.clear());
  }

  /** The game on the screen. */
  get shown(): Game<W, Options, GameInput, State> {
    return this.source.game;
  }

  /** Whether the screen shows the player's own game, a replay, a demonstration or an online match. */
  get mode(): 'play' | 'replay' | 'demo' | 'online' {
    return this.source.mode;
  }

  /** The match that it shows, if any. That cannot be paused, slowed or sought in, and loading another game leaves it. */
  get match(): Match<W, Options, GameInput, State> | undefined {
    return this.source.match;
  }

  /** The place in the rules' input that the controls fill. It is 0 offline, and null for someone who watches a match. */
  get seat(): number | null {
    return this.screen.display.seat;
  }

  /** Whether the rules have `accepts`, so that the game ticks only on `send`. */
  get turnBased(): boolean {
    return this.cartridge.rules.accepts !== undefined;
  }

  /** Whether the shown game would tick by itself if it were not paused. */
  get hasClock(): boolean {
    return this.source.hasTick();
  }

  /** Whether a long seek is on its way. The shown world is then at a tick that nobody asked for: do not read it. */
  get seeking(): boolean {
    return this.longSeek.isPending;
  }

  /** Listens until `signal` aborts, if one is given. */
  on<Topic extends keyof PlayerTopics>(
    topic: Topic,
    listener: (value: PlayerTopics[Topic]) => void,
    signal?: AbortSignal,
  ): void {
    const stop = this.emitter.on(topic, listener as never);
    signal?.addEventListener('abort', stop);
  }

  /** @internal */
  start(): void {
    this.readControls = this.cartridge.createControls(this.input, this);
    this.load(this.game);
  }

  /** @internal The function that gives each tick's input, as these rules take it. */
  readerFor(rules: Rules): (() => GameInput) | undefined {
    const { readers, readControls: read } = this;
    if (!readers.has(rules)) readers.set(rules, read && (rules.input?.fromHeld(read) ?? read));
    return readers.get(rules);
  }

  /** Makes `game` the player's own, and shows it. It starts after `waitMs` of unpaused time. */
  load(game: Game<W, Options, GameInput, State>, { paused = false, waitMs = 0 } = {}): void {
    this.present(liveSource(game, this.isOver, this.readerFor(game.rules)), paused, waitMs);
  }

  /** Plays a game's recorded inputs from its start. `load(player.game)` goes back. */
  showReplay(game: Game<W, Options, GameInput, State>): void {
    game.seek(game.firstTick);
    this.present(replaySource(game));
  }

  /** Lets `pilot` play a game, silently. `load(player.game)` goes back. */
  showDemo(game: Game<W, Options, GameInput, State>, pilot: (world: W) => GameInput): void {
    this.present(demoSource(game, this.isOver, pilot));
  }

  /**
   * Makes one move of the player's own turn-based game. Returns whether it counted, or true if it must wait for a long
   * seek.
   */
  send(input: GameInput): boolean {
    if (this.mode !== 'play' || this.stage.isLost) return false;
    if (this.seeking) {
      this.afterSeek(() => this.send(input));
      return true;
    }
    this.screen.catchUp();
    const counted = this.loop.runBetweenFrames(() => this.game.step(input));
    if (counted && this.turnBased) this.paused = false;
    this.screen.deliverEvents();
    this.refresh();
    return counted;
  }

  /** Pauses or resumes the clock. */
  setPaused(paused: boolean): void {
    if (paused === this.paused || (paused ? this.match : this.stage.isLost)) return;
    this.paused = paused;
    this.input.forgetTaps();
    this.refresh();
  }

  /** Turns the sound off or on. */
  setMuted(muted: boolean): void {
    this.muted = muted;
    this.refresh();
  }

  /** Sets how fast the game runs, from above 0 to 64. Loading a game sets it back to 1. */
  setSpeed(speed: number): void {
    if (!(speed > 0 && speed <= 64)) throw new RangeError(`A speed must be above 0 and at most 64, not ${speed}.`);
    if (this.match) return;
    this.speed = speed;
    if (speed < 1 && !this.turnBased && this.mode === 'play') this.emitter.emit('timeTravel', undefined);
    this.refresh();
  }

  /** Changes the view's {@link Display}, and resets the view. */
  setDisplay(display: { dark?: boolean; reducedMotion?: boolean }): void {
    Object.assign(this.screen.display, display);
    this.screen.invalidate();
    this.redraw();
  }

  /** Takes the shown game to a tick at once, however long that blocks the page. */
  seek(tick: number): void {
    if (!this.match) this.shown.seek(tick);
    this.seekGradually(tick);
  }

  /** Takes the shown game to a tick, over several frames if it is far. It replaces any seek that is on its way. */
  seekGradually(tick: number): void {
    if (this.match) return;
    this.longSeek.aim(this.shown, tick);
    this.advanceSeek();
  }

  /** Runs `action` now or, during a long seek, once that has arrived. Actions keep their order. */
  afterSeek(action: () => void): void {
    this.longSeek.whenArrived(action);
  }

  /** @internal Arrives at once, for a page that is about to close. */
  finishSeek(): void {
    while (this.seeking) this.advanceSeek();
  }

  /** Emits `change` and asks for a frame, for a page whose own state has changed. */
  refresh(): void {
    this.redraw();
    this.report();
  }

  /** @internal Runs one tick of the source, or `tick` in its place, and shows its events. */
  runTick(tick?: () => void): void {
    const { source } = this;
    this.screen.catchUp();
    this.input.sample();
    (tick ?? source.tick)();
    if (source === this.source) this.screen.deliverEvents();
  }

  /** @internal Pauses on an error, tells the listeners, and throws it on. */
  fail(error: unknown): never {
    this.paused = true;
    this.emitter.emit('error', error);
    this.report();
    throw error;
  }

  /** @internal */
  present(source: TickSource, paused = false, waitMs = 0): void {
    const { game, mode } = source;
    // The player's own game may be shown or saved again, and must not be left on the way.
    this.longSeek.abandon({ arrive: this.shown === this.game });
    if (mode === 'play' || mode === 'online') this.game = game;
    this.shown.onChange = null;
    this.source = source;
    game.onChange = () => this.redraw();
    this.paused = paused;
    this.loop.waitMs = waitMs;
    this.speed = 1;
    this.input.forgetTaps();
    this.screen.show(game);
    this.refresh();
  }

  private report(): void {
    if (this.seeking) return;
    this.reportedTick = this.shown.tick;
    this.emitter.emit('change', undefined);
  }

  private advanceSeek(): void {
    const done = this.longSeek.work();
    this.screen.invalidate();
    if (done < 1) this.emitter.emit('seeking', done);
    this.refresh();
    this.longSeek.runWaiting();
  }

  private frame(nowMs: number, elapsedMs: number): boolean {
    try {
      if (this.seeking) this.advanceSeek();
      if (this.seeking) return true;
      const isAnimating = this.loop.runFrame(nowMs, elapsedMs, this.paused);
      if (this.shown.tick !== this.reportedTick) this.report();
      return isAnimating || this.isRunning();
    } catch (error) {
      // No frame is asked for, or a broken view would throw for ever.
      return this.fail(error);
    }
  }

  private isRunning(): boolean {
    return !this.paused && this.hasClock && !this.stage.isLost && !this.seeking;
  }
}
