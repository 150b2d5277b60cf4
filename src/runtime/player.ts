import type { World } from '../ecs/world.ts';
import type { Stage } from '../render/stage.ts';
import type { Game } from '../timeline/game.ts';
import { layoutOf } from '../timeline/rules.ts';
import type { CartridgeMembers } from './cartridge-members.ts';
import { Emitter } from './emitter.ts';
import { TICKS_PER_SECOND } from './fixed-step.ts';
import { Frames } from './frames.ts';
import type { Input } from './input/input.ts';
import { Loop } from './loop.ts';
import type { PlayerTopics } from './player-topics.ts';
import { Screen } from './screen.ts';
import { SlicedSeek } from './sliced-seek.ts';
import { Speaker } from './speaker.ts';

const TURNS_PER_SECOND = 5;

/**
 * The loop that shows a game in a page. It decides which game is shown, when that ticks, and with what input. A
 * real-time game ticks 60 times a second at any refresh rate. {@link mount} makes one.
 * @example
 * ```ts
 * player.on('change', () => console.log(player.game.tick));
 * player.setPaused(true);
 * player.seekGradually(0);
 * ```
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Player` must admit every game's options and input
export class Player<W extends World = any, Options = any, GameInput = any, State = any> extends Emitter<PlayerTopics> {
  /** The cartridge that it plays. */
  readonly cartridge: CartridgeMembers<Player<W, Options, GameInput, State>, W, Options, GameInput, State>;
  /** The canvas that it draws on. */
  readonly stage: Stage;
  /** What the cartridge's controls were made from. */
  readonly input: Input;
  /** The player's own game. A restart replaces it, so do not keep it. A replay or a demonstration never touches it. */
  game: Game<W, Options, GameInput, State>;
  /** The game on the screen. */
  shown: Game<W, Options, GameInput, State>;
  /** Whether the screen shows the player's own game, a replay or a demonstration. */
  mode: 'play' | 'replay' | 'demo' = 'play';
  /** `paused` and `muted` are for reading. Change them with `setPaused` and `setMuted`. */
  paused = false;
  muted = false;
  /** How fast the game runs, where 1 is real time. Change it with `setSpeed`. */
  speed = 1;
  /** @internal */
  readonly loop = new Loop({
    isRunning: () => this.isRunning(),
    ticksPerSecond: () => (this.turnBased ? TURNS_PER_SECOND : TICKS_PER_SECOND) * this.speed,
    tick: () => this.tick(),
    draw: (nowMs, lag) => this.screen.draw(nowMs, lag),
  });
  /** Plays sounds that no event causes, such as music. It is silent unless the cartridge has `playSound`. */
  readonly speaker = new Speaker();
  private readonly screen: Screen;
  private readonly longSeek = new SlicedSeek();
  private readonly frames = new Frames((nowMs, elapsedMs) => this.frame(nowMs, elapsedMs));
  private readInput: (() => GameInput) | undefined;
  private pilot: ((world: W) => GameInput) | null = null;
  private reportedTick = 0;

  /** @internal Use `mount`. */
  constructor(cartridge: Player['cartridge'], game: Game, stage: Stage, input: Input) {
    super();
    this.cartridge = cartridge;
    this.game = this.shown = game;
    this.stage = stage;
    this.input = input;
    this.screen = new Screen(stage, cartridge);
    this.screen.onEvent = (event) => {
      cartridge.playSound?.(event, this.speaker);
      this.emit('event', event);
    };
    stage.onInvalid = () => this.setDisplay({});
    stage.onRedraw = () => this.redraw();
    const shownOrHidden = (): void => {
      this.frames.forgetTime();
      this.updateSpeaker();
    };
    document.addEventListener('visibilitychange', shownOrHidden, { signal: input.signal });
    input.signal.addEventListener('abort', () => {
      this.frames.stop();
      this.speaker.close();
      this.screen.clear();
    });
  }

  /** Whether the rules have `accepts`, so that the game ticks only on `send`. */
  get turnBased(): boolean {
    return this.cartridge.rules.accepts !== undefined;
  }

  /** Whether the shown game would tick by itself if it were not paused. */
  get hasClock(): boolean {
    const { shown } = this;
    if (this.mode === 'replay') return shown.tick < shown.lastTick;
    return (this.mode === 'demo' || !this.turnBased) && !this.cartridge.isOver?.(shown.world);
  }

  /** Whether a long seek is on its way. The shown world is then at a tick that nobody asked for: do not read it. */
  get seeking(): boolean {
    return this.longSeek.isPending;
  }

  /** @internal */
  start(): void {
    const read = this.cartridge.createControls(this.input, this);
    this.readInput = read && (layoutOf(this.cartridge.rules)?.fromHeld(read) ?? read);
    this.load(this.game);
  }

  /** Makes `game` the player's own, and shows it. It starts after `waitMs` of unpaused time. */
  load(game: Game<W, Options, GameInput, State>, { paused = false, waitMs = 0 } = {}): void {
    this.present(game, 'play', paused, waitMs);
  }

  /** Plays a game's recorded inputs from its start. `load(player.game)` goes back. */
  showReplay(game: Game<W, Options, GameInput, State>): void {
    game.seek(game.firstTick);
    this.present(game, 'replay', false, 0);
  }

  /** Lets `pilot` play a game, silently. `load(player.game)` goes back. */
  showDemo(game: Game<W, Options, GameInput, State>, pilot: (world: W) => GameInput): void {
    this.pilot = pilot;
    this.present(game, 'demo', false, 0);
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
    if (paused === this.paused || (!paused && this.stage.isLost)) return;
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
    this.speed = speed;
    if (speed < 1 && !this.turnBased) this.noteTimeTravel();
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
    this.shown.seek(tick);
    this.seekGradually(tick);
  }

  /** Takes the shown game to a tick, over several frames if it is far. It replaces any seek that is on its way. */
  seekGradually(tick: number): void {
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

  /** @internal Pauses and seeks, as a debugger does. */
  scrub(tick: number): void {
    this.timeTravel(() => this.seekGradually(tick));
  }

  /** @internal Pauses and runs one tick: the recorded one, if there is one. */
  stepForward(): void {
    this.timeTravel(() => {
      this.screen.catchUp();
      if (this.shown.advance()) this.screen.deliverEvents();
      else if (this.hasClock) this.tick();
      this.refresh();
    });
  }

  /** @internal Makes the view anew, since a lost graphics context takes what was painted with it. */
  rebuildView(): void {
    this.screen.show(this.shown);
    this.refresh();
  }

  /** Asks for one frame, for a view that shows something besides the world. */
  redraw(): void {
    this.frames.wake();
  }

  /** Emits `change` and asks for a frame, for a page whose own state has changed. */
  refresh(): void {
    this.redraw();
    this.report();
  }

  private present(game: Game, mode: Player['mode'], paused: boolean, waitMs: number): void {
    // The player's own game may be shown or saved again, and must not be left on the way.
    this.longSeek.abandon({ arrive: this.shown === this.game });
    if (mode === 'play') this.game = game;
    this.shown.onChange = null;
    this.shown = game;
    game.onChange = () => this.redraw();
    this.mode = mode;
    this.paused = paused;
    this.loop.waitMs = waitMs;
    this.speed = 1;
    this.input.forgetTaps();
    this.screen.show(game);
    this.refresh();
  }

  private timeTravel(move: () => void): void {
    this.paused = true;
    this.noteTimeTravel();
    try {
      move();
    } catch (error) {
      this.redraw();
      this.fail(error);
    }
  }

  private noteTimeTravel(): void {
    if (this.mode === 'play') this.emit('timeTravel', undefined);
  }

  private updateSpeaker(): void {
    const sounding = !this.muted && !this.paused && this.mode !== 'demo' && !document.hidden;
    this.speaker.setAudible(sounding && (this.hasClock || this.turnBased), sounding);
  }

  private report(): void {
    this.updateSpeaker();
    if (this.seeking) return;
    this.reportedTick = this.shown.tick;
    this.emit('change', undefined);
  }

  private tick(): void {
    const { shown } = this;
    this.screen.catchUp();
    this.input.sample();
    if (this.mode === 'replay') shown.advance();
    else shown.step(this.mode === 'demo' ? this.pilot?.(shown.world) : this.readInput?.());
    if (shown === this.shown) this.screen.deliverEvents();
  }

  private advanceSeek(): void {
    const done = this.longSeek.work();
    this.screen.invalidate();
    if (done < 1) this.emit('seeking', done);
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

  private fail(error: unknown): never {
    this.paused = true;
    this.emit('error', error);
    this.report();
    throw error;
  }

  private isRunning(): boolean {
    return !this.paused && this.hasClock && !this.stage.isLost && !this.seeking;
  }
}
