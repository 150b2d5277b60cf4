// Keeps the player's game saved, and their scores with it.
import { type Game, startGame } from '../timeline/game.ts';
import type { Rules } from '../timeline/rules.ts';
import type { Player } from './player.ts';
import { randomSeed } from './random-seed.ts';
import { SaveSlot } from './storage/save-slot.ts';
import type { SavedGames } from './storage/saved-games.ts';
import { addScores, NO_SCORES, readScores, SCORES_PREFIX, type Scores } from './storage/scores.ts';

/** A running game is saved this often, besides whenever it stops. */
const SAVE_EVERY_TICKS = 60;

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
  saves: SavedGames;
  /** Names the list of games. Without one, only scores are stored. */
  slotName: string | undefined;
  /** False where nothing lists the saved games: a restart then frees the storage of the one before. */
  keepsEarlierGames: boolean;
  hasBegun?: ((game: Game) => boolean) | undefined;
  /** The options of a new game, which follows `before` if that is given. The seed is random unless they have one. */
  newOptions(before?: Game): object;
  notify(message: string): void;
  /** A game taken over from a replay, or the id of a saved one, to play instead of the one that was left here. */
  chosen?: Game | string | undefined;
  /** The game that was left here, as new code has it. It takes that one's place, and counts as helped. */
  carried?: Game | undefined;
}

/**
 * The player's game with its save and its best scores, in the browser's `localStorage`. It saves by itself, every
 * second and whenever the game stops.
 * @example
 * ```ts
 * const { session } = await mount(element, cartridge, { save: true });
 * console.log(`Best: ${session?.scores.plain}`);
 * ```
 */
export class Session {
  /** The player's game. */
  game: Game;
  /** Whether the player asked for this very game, as against finding it where they left off. */
  readonly wasChosen: boolean;
  private readonly settings: SessionSettings;
  private readonly slot: SaveSlot | null;
  private player: Player | null = null;
  private savedTick = 0;
  /** What a game that is not saved would have in its save. */
  private unsavedMarks = { assisted: false, borrowed: false };
  /** The best scores as they stood when this game was opened, unless they were its own. */
  private toBeat = NO_SCORES;
  private openedAtTick = 0;
  /** The ids of the games that `switchGame` has stepped back from, the latest last. Only they can be stepped on to. */
  private readonly steppedBackFrom: (string | undefined)[] = [];

  /** @internal Use `mount` with `save`. */
  constructor(settings: SessionSettings) {
    const { rules, saves, slotName: name, chosen, carried, hasBegun, notify } = settings;
    const onSetAside = (reason: string): void =>
      notify(`A saved game could not be opened: ${reason}. It has been set aside, and your scores are kept.`);
    const seeded = 'seed' in settings.newOptions();
    this.settings = settings;
    this.slot = name === undefined ? null : new SaveSlot({ saves, name, rules, seeded, hasBegun, onSetAside });
    const picked = typeof chosen === 'string' ? this.slot?.open(chosen)?.game : chosen && this.begin(chosen, true);
    if (chosen && !picked) notify('That saved game is no longer there.');
    this.wasChosen = Boolean(picked);
    if (carried) this.slot?.discardOpen();
    this.game = carried ? this.begin(carried) : picked || (this.slot?.open()?.game ?? this.begin(this.deal()));
    if (carried) this.markAssisted();
    this.adopt(this.game);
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
    const saveNow = (): void => {
      player.finishSeek();
      this.save();
    };
    this.player = player;
    player.on('timeTravel', () => this.markAssisted());
    player.on('change', () => {
      const running = player.hasClock && !player.paused;
      const due = !running || Math.abs(this.game.tick - this.savedTick) >= SAVE_EVERY_TICKS;
      if (player.mode === 'play' && due) this.save();
    });
    window.addEventListener('pagehide', saveNow, { signal });
    // A hidden tab gets no frames in which to finish a seek, and may be killed without a word.
    document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal });
    // In the capture phase, which comes before the stage is destroyed.
    signal.addEventListener('abort', saveNow, { capture: true });
    this.settings.saves.store.onOutsideChange((key) => {
      if (this.slot?.isStale) this.followOtherTab();
      else if (key === SCORES_PREFIX + this.settings.scoring.scoreboard?.(this.game)) player.refresh();
    }, signal);
    this.recordScores();
  }

  /** Marks this game's scores from now on as made with help. */
  markAssisted(): void {
    this.marks.assisted = true;
  }

  /** Starts a new game, with `options` over the usual ones. The caller shows it with `player.load`. */
  restart(options: object = {}): Game {
    this.player?.finishSeek();
    this.save();
    const game = this.deal(options);
    if (!this.settings.keepsEarlierGames) this.slot?.discardAll();
    return this.adopt(this.begin(game));
  }

  /** Whether there is a game from before the last restart (-1), or one that such a step back has left (1). */
  hasNeighbour(direction: -1 | 1): boolean {
    const id = this.slot?.neighbour(direction);
    return id !== undefined && (direction < 0 || id === this.steppedBackFrom.at(-1));
  }

  /** Goes to that game, and shows it. */
  switchGame(direction: -1 | 1): void {
    this.player?.finishSeek();
    this.save();
    const left = this.slot?.current?.id;
    const saved = this.hasNeighbour(direction) && this.slot?.open(this.slot.neighbour(direction));
    if (!saved) {
      this.player?.refresh();
      return;
    }
    if (direction < 0) this.steppedBackFrom.push(left);
    else this.steppedBackFrom.pop();
    this.player?.load(this.adopt(saved.game));
  }

  /** @internal Makes a game from a replay the player's own. The caller shows it. */
  takeOver(game: Game): Game {
    this.save();
    return this.adopt(this.begin(game, true));
  }

  private get marks(): { assisted: boolean; borrowed: boolean } {
    return this.slot?.current ?? this.unsavedMarks;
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

  private begin(game: Game, borrowed = false): Game {
    this.unsavedMarks = { assisted: false, borrowed };
    this.slot?.begin(game, { borrowed });
    return game;
  }

  private adopt(game: Game): Game {
    this.game = game;
    this.openedAtTick = game.tick;
    const { scores, score } = this;
    const rival = (best: number): number => (best === score ? 0 : best);
    this.toBeat = { ...scores, plain: rival(scores.plain), assisted: rival(scores.assisted) };
    return game;
  }

  private save(): void {
    this.savedTick = this.game.tick;
    if (this.slot?.current?.hasChanged === false) return;
    if (this.slot?.save() === false) this.followOtherTab();
    else this.recordScores();
  }

  private recordScores(): void {
    const { board, score, assisted, settings } = this;
    const table = (settings.scoring.results?.(this.game) ?? []).flatMap((result, player) =>
      result?.score ? { ...result, id: `${this.slot?.current?.id}-${player}`, assisted } : [],
    );
    if (board && score > 0) addScores(settings.saves.store, board, { [this.kind]: score, table });
  }

  private followOtherTab(): void {
    const { player, slot } = this;
    if (!player || !slot) return;
    const saved = slot.reload();
    if (saved) this.settings.notify('This game went on in another tab, and this tab has caught up with it.');
    // If what is stored cannot be read, the sound copy is the one in this tab.
    const game = this.adopt(saved?.game ?? this.keepOwnCopy());
    if (player.mode === 'replay') player.game = game;
    else player.load(game, { paused: !player.turnBased });
  }

  private keepOwnCopy(): Game {
    const { assisted, borrowed } = this;
    this.player?.finishSeek();
    this.begin(this.game, borrowed);
    this.marks.assisted = assisted;
    return this.game;
  }
}
