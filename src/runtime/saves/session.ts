// Keeps the player's game saved, and their scores with it.
import { type Game, startGame } from '../../timeline/game.ts';
import type { Rules } from '../../timeline/rules.ts';
import type { Player } from '../player/player.ts';
import { randomSeed } from '../random-seed.ts';
import { type PlanSave, planSaves } from './autosave.ts';
import { SaveSlot } from './save-slot.ts';
import type { Describe, SavedGame } from './saved-game.ts';
import type { SavedGames } from './saved-games.ts';
import { addScores, NO_SCORES, readScores, SCORES_PREFIX, type Scores } from './scores.ts';

/** A running game is noted this often, besides whenever it stops. */
const NOTE_EVERY_TICKS = 60;
const SCORE_NOT_SAVED = 'The browser’s storage is blocked or full, so your best score is not being saved.';

/**
 * How a game takes part in the best scores. Pass one to {@link mount} as `save`.
 * @example
 * ```ts
 * await mount(element, cartridge, { save: { score: (game) => game.tick } });
 * ```
 */
export interface Scoring {
  /** Names the scores that this game competes with. If it returns nothing, the game sets none. */
  scoreboard?(game: Game): string | undefined;
  /** Returns the game's score so far. A higher one is better. */
  score?(game: Game): number;
  /**
   * Returns each player's final result for the table of high scores, or null while that player is still in the game.
   */
  results?(game: Game): ({ score: number; note: string } | null)[];
}

/** @internal */
export interface SessionSettings {
  rules: Rules;
  scoring: Scoring;
  describe: Describe;
  saves: SavedGames;
  /** Names the games that follow one another at restarts. Without one, only scores are stored. */
  address: string | undefined;
  /** False where nothing lists the saved games: a restart then frees the storage of the one before. */
  keepsEarlierGames: boolean;
  /** The options of a new game, which follows `before` if that is given. The seed is random unless they have one. */
  newOptions(before?: Game): object;
  notify(message: string): void;
  /** The id of a saved game to play instead of the one that was left here, or a game to begin here. */
  chosen?: string | { game: Game; borrowed: boolean } | undefined;
  /** The game that was left here, as new code has it. It takes that one's place, and counts as helped. */
  carried?: Game | undefined;
}

/**
 * The player's game with its save and its best scores, in the browser's storage. It saves by itself, every second and
 * whenever the game stops.
 * @example
 * ```ts
 * const { session } = await mount(element, cartridge, { save: true });
 * console.log(`Best: ${session?.scores.plain}`);
 * ```
 */
export class Session {
  /** The player's game. */
  game!: Game;
  /** Whether the player asked for this very game, as against finding it where they left off. */
  wasChosen = false;
  private readonly settings: SessionSettings;
  private readonly slot: SaveSlot | undefined;
  private player: Player | undefined;
  private planSave: PlanSave | undefined;
  private signal: AbortSignal | undefined;
  private notedTick = 0;
  /** What a game that is not saved would have in its save. */
  private unsavedMarks = { assisted: false, borrowed: false };
  /** The best scores as they stood when this game was opened, unless they were its own. */
  private toBeat = NO_SCORES;
  private openedAtTick = 0;
  /** The ids of the games that `switchGame` has stepped back from, the latest last. Only they can be stepped on to. */
  private readonly steppedBackFrom: (string | undefined)[] = [];
  private hasWarnedOfScore = false;
  /** One stored game is read at a time. */
  private isReading = false;

  private constructor(settings: SessionSettings) {
    const { address, notify } = settings;
    const onFault = (error: Error): void => {
      console.warn(error.cause);
      notify(`A saved game could not be opened: ${error.message}. It is kept as it was, and so are your scores.`);
    };
    const seeded = 'seed' in settings.newOptions();
    this.settings = settings;
    this.slot = address === undefined ? undefined : new SaveSlot({ ...settings, address, seeded, onFault });
  }

  /** @internal Use `mount` with `save`. The saved games must have been refreshed. */
  static async open(settings: SessionSettings): Promise<Session> {
    const { chosen, carried, saves, notify } = settings;
    const session = new Session(settings);
    const { slot } = session;
    const picked = typeof chosen === 'string' ? await slot?.read(chosen) : undefined;
    if (typeof chosen === 'string' && !picked && !saves.summaryOf(chosen)?.fault)
      notify('That saved game is no longer there.');
    session.wasChosen = typeof chosen === 'object' || picked !== undefined;
    if (carried) {
      slot?.discardLatest();
      session.begin(carried, { assisted: true });
    } else if (typeof chosen === 'object') {
      session.begin(chosen.game, chosen);
    } else {
      const saved = picked ?? (await slot?.readLatest());
      if (saved) session.resume(saved);
      else session.begin(session.deal());
    }
    return session;
  }

  /** Whether undo, a hint or the debugger has helped in this game. */
  get assisted(): boolean {
    return this.marks.assisted;
  }

  /** Whether this game was taken over from a replay. It then sets no scores. */
  get borrowed(): boolean {
    return this.marks.borrowed;
  }

  /** The best scores, this game's present score among them. */
  get scores(): Scores {
    const { scoring, saves } = this.settings;
    const board = scoring.scoreboard?.(this.game);
    const stored = board ? readScores(saves.store, board) : NO_SCORES;
    return this.board ? { ...stored, [this.kind]: Math.max(stored[this.kind], this.score) } : stored;
  }

  /** Which best score this game has set since it was opened, if any. With help, it must also beat the best made without. */
  get record(): 'plain' | 'assisted' | undefined {
    const { score, scores, kind } = this;
    const isBest = this.game.tick !== this.openedAtTick && score >= Math.max(scores.plain, scores[kind]);
    return this.board && isBest && score > Math.max(this.toBeat.plain, this.toBeat[kind]) ? kind : undefined;
  }

  /** @internal */
  attach(player: Player, signal: AbortSignal): void {
    const { saves, scoring } = this.settings;
    const saveNow = (): void => {
      player.finishSeek();
      this.save(true);
    };
    this.player = player;
    this.signal = signal;
    this.planSave = planSaves(() => player.afterSeek(() => signal.aborted || this.save(false)), signal);
    player.on('timeTravel', () => this.markAssisted());
    player.on('change', () => {
      const isDue = !this.isRunning || Math.abs(this.game.tick - this.notedTick) >= NOTE_EVERY_TICKS;
      if (player.mode === 'play' && isDue) this.note();
    });
    window.addEventListener('pagehide', saveNow, { signal });
    // A hidden tab gets no frames in which to finish a seek, and may be killed without a word.
    document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal });
    // In the capture phase, which comes before the stage is destroyed.
    signal.addEventListener('abort', saveNow, { capture: true });
    signal.addEventListener(
      'abort',
      saves.events.on('change', () => this.followOtherTab()),
    );
    saves.store.onOutsideChange((key) => {
      if (key === SCORES_PREFIX + scoring.scoreboard?.(this.game)) player.refresh();
    }, signal);
    this.note();
    this.recordScores();
  }

  /** Marks this game's scores from now on as made with help. */
  markAssisted(): void {
    this.marks.assisted = true;
  }

  /** Starts a new game, with `options` over the usual ones. The caller shows it with `player.load`. */
  restart(options: object = {}): Game {
    return this.begin(this.deal(options));
  }

  /** Whether there is a game from before the last restart (-1), or one that such a step back has left (1). */
  hasNeighbour(direction: -1 | 1): boolean {
    const id = this.slot?.neighbour(direction);
    return id !== undefined && (direction < 0 || id === this.steppedBackFrom.at(-1));
  }

  /** Goes to that game, and shows it as soon as it has been read. */
  async switchGame(direction: -1 | 1): Promise<void> {
    const left = this.slot?.current;
    const id = this.hasNeighbour(direction) ? this.slot?.neighbour(direction) : undefined;
    const kept = this.slot?.left;
    const isAtHand = kept && kept.id === id && !kept.isBehind && !this.isReading;
    if (isAtHand) this.storeNow();
    const saved = isAtHand ? kept : await this.read(id);
    if (!saved) return this.player?.refresh();
    if (direction < 0) this.steppedBackFrom.push(left?.id);
    else this.steppedBackFrom.pop();
    this.player?.load(this.resume(saved));
  }

  /** @internal Makes a game from a replay the player's own. The caller shows it. */
  takeOver(game: Game): Game {
    return this.begin(game, { borrowed: true });
  }

  private get marks(): { assisted: boolean; borrowed: boolean } {
    return this.slot?.current?.summary ?? this.unsavedMarks;
  }

  private get isRunning(): boolean {
    const { player } = this;
    return player?.mode === 'play' && player.hasClock && !player.paused;
  }

  private get kind(): 'plain' | 'assisted' {
    return this.assisted ? 'assisted' : 'plain';
  }

  private get score(): number {
    return this.settings.scoring.score?.(this.game) ?? 0;
  }

  /** The scores that this game may raise. */
  private get board(): string | undefined {
    return this.borrowed ? undefined : this.settings.scoring.scoreboard?.(this.game);
  }

  private deal(options: object = {}): Game {
    const { rules, newOptions } = this.settings;
    return startGame(rules, { seed: randomSeed(), ...newOptions(this.game), ...options });
  }

  private begin(game: Game, { assisted = false, borrowed = false } = {}): Game {
    this.player?.finishSeek();
    this.note();
    this.unsavedMarks = { assisted, borrowed };
    this.slot?.begin(game, this.unsavedMarks);
    this.adopt(game);
    this.note();
    return game;
  }

  private resume(saved: SavedGame): Game {
    this.slot?.select(saved);
    return this.adopt(saved.game);
  }

  private adopt(game: Game): Game {
    this.game = game;
    this.openedAtTick = game.tick;
    this.hasWarnedOfScore = false;
    const { scores, score } = this;
    const rival = (best: number): number => (best === score ? 0 : best);
    this.toBeat = { ...scores, plain: rival(scores.plain), assisted: rival(scores.assisted) };
    return game;
  }

  /** Makes the latest moves safe at once, and has a save follow. */
  private note(): void {
    if (!this.planSave) return;
    this.notedTick = this.game.tick;
    const saved = this.slot?.current;
    if (saved?.hasChanged === false) return;
    const canWait = this.slot?.note();
    if (saved && canWait !== undefined) this.planSave({ canWait, isRunning: this.isRunning, workMs: saved.workMs });
    this.recordScores();
  }

  private async save(atOnce: boolean): Promise<void> {
    this.note();
    await this.slot?.current?.store({ atOnce });
    // A save that took several frames may already be out of date.
    if (this.slot?.current?.isUnsaved) this.planSave?.({ canWait: true, isRunning: this.isRunning, workMs: 0 });
    await this.followOtherTab();
  }

  private recordScores(): void {
    const { board, score, assisted, settings } = this;
    const table = (settings.scoring.results?.(this.game) ?? []).flatMap((result, player) =>
      result?.score ? { ...result, id: `${this.slot?.current?.id}-${player}`, assisted } : [],
    );
    if (!board || score <= 0) return;
    const isStored = addScores(settings.saves.store, board, { [this.kind]: score, table });
    if (!isStored && !this.hasWarnedOfScore) settings.notify(SCORE_NOT_SAVED);
    this.hasWarnedOfScore = !isStored;
  }

  private storeNow(): unknown {
    this.player?.finishSeek();
    this.note();
    return this.slot?.current?.store({ atOnce: true });
  }

  /** Reads a game to take the place of the present one, which is saved with whatever was played meanwhile. */
  private async read(id: string | undefined): Promise<SavedGame | undefined> {
    const { slot, game } = this;
    if (id === undefined || !slot || this.isReading) return undefined;
    this.isReading = true;
    try {
      await this.storeNow();
      const saved = await slot.read(id);
      if (this.game !== game || this.signal?.aborted) return undefined;
      this.storeNow();
      return saved;
    } finally {
      this.isReading = false;
    }
  }

  private async followOtherTab(): Promise<void> {
    const { player, slot } = this;
    const behind = slot?.current;
    if (!player || !slot || !behind?.isBehind || this.isReading || this.signal?.aborted) return;
    const saved = await this.read(behind.id);
    if (slot.current !== behind || this.signal?.aborted) return;
    if (saved) {
      this.settings.notify('This game went on in another tab, and this tab has caught up with it.');
      // The other tab's choice of the game that opens here stands.
      slot.current = saved;
    }
    // If what is stored cannot be read, the sound copy is the one in this tab.
    const game = saved ? this.adopt(saved.game) : this.begin(this.game, this.marks);
    if (player.mode === 'replay') player.game = game;
    else if (!player.match) player.load(game, { paused: !player.turnBased });
  }
}
