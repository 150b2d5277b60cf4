// Keeps the player's game saved, and their scores with it.

import type { Player } from '../../runtime/player.ts';
import { randomSeed } from '../../runtime/random-seed.ts';
import { SaveSlot } from '../../runtime/storage/save-slot.ts';
import { type Game, startGame } from '../../timeline/game.ts';
import { notify, settings, store } from '../site.ts';
import { noteVisit } from '../stored/recent.ts';
import { addScores, bestOf, NO_SCORES, readScores, type Scores } from '../stored/scores.ts';
import type { Address } from './address.ts';
import type { GamePage } from './host.ts';

/** A running game is saved this often, besides whenever it stops. */
const SAVE_EVERY_TICKS = 60;

export class Session {
  /** The player's game. */
  game: Game;
  private readonly page: GamePage;
  private readonly address: Address;
  private readonly slot: SaveSlot | null;
  private player: Player | null = null;
  private savedTick = 0;

  constructor(page: GamePage, address: Address, given?: Game) {
    const { rules } = page.cartridge;
    const onSetAside = (reason: string): void =>
      notify(`A saved game could not be opened: ${reason}. It has been set aside, and your scores are kept.`);
    this.page = page;
    this.address = address;
    const name = `${rules.id}?${address.query}`;
    this.slot = page.keepGames > 0 ? new SaveSlot({ store, name, rules, keep: page.keepGames, onSetAside }) : null;
    this.game = given ?? this.slot?.current?.game ?? this.newGame();
    if (this.game !== this.slot?.current?.game) this.slot?.begin(this.game, { borrowed: given !== undefined });
  }

  get assisted(): boolean {
    return this.slot?.current?.assisted ?? false;
  }

  get scores(): Scores {
    const board = this.page.scoreboard?.(this.game);
    return board ? readScores(store, board) : NO_SCORES;
  }

  get best(): { score: number; assisted: boolean } {
    return bestOf(this.scores);
  }

  attach(player: Player, signal: AbortSignal): void {
    this.player = player;
    player.on('timeTravel', () => this.markAssisted());
    player.on('change', () => {
      const running = player.hasClock && !player.paused;
      if (player.mode === 'play' && (!running || Math.abs(this.game.tick - this.savedTick) >= SAVE_EVERY_TICKS))
        this.save();
    });
    window.addEventListener('pagehide', () => this.save(), { signal });
    signal.addEventListener('abort', () => this.save());
    store.onOutsideChange(() => this.slot?.isStale && this.followOtherTab(), signal);
    this.recordProgress();
  }

  markAssisted(): void {
    if (this.slot?.current) this.slot.current.assisted = true;
  }

  /** Starts a new game at this address. The caller shows it. */
  restart(options: object = {}): Game {
    this.save();
    // So that another tab's game is what gets kept for undo.
    if (this.slot?.isStale) this.slot.reload();
    this.game = this.newGame(options);
    this.slot?.begin(this.game);
    return this.game;
  }

  /** Whether a restart left a game before (-1) or after (1) this one. */
  hasNeighbour(direction: -1 | 1): boolean {
    return this.slot?.hasNeighbour(direction) ?? false;
  }

  switchGame(direction: -1 | 1): void {
    if (this.slot?.isStale) {
      this.followOtherTab();
      return;
    }
    this.slot?.switchTo(direction);
    this.game = this.slot?.current?.game ?? this.game;
    this.player?.load(this.game);
  }

  /** Enters results in the scoreboard's table, once for each game. */
  enterResults(results: { score: number; note: string }[]): void {
    const board = !this.slot?.current?.borrowed && this.page.scoreboard?.(this.game);
    const table = results.map((result, i) => ({
      ...result,
      id: `${this.slot?.current?.id}-${i}`,
      assisted: this.assisted,
    }));
    if (board) addScores(store, board, { table: table.filter(({ score }) => score > 0) });
  }

  private newGame(options: object = {}): Game {
    const { page, address } = this;
    return startGame(page.cartridge.rules, {
      seed: randomSeed(),
      ...page.defaults?.(settings),
      ...address.options,
      ...(address.taken && this.game && { ...this.game.options, seed: randomSeed() }),
      ...options,
    });
  }

  private save(): void {
    this.savedTick = this.game.tick;
    if (!this.slot?.current?.hasChanged) return;
    if (this.slot.save()) this.recordProgress();
    else this.followOtherTab();
  }

  private recordProgress(): void {
    const { page, game, address } = this;
    if (this.slot?.current?.borrowed) return;
    const board = page.scoreboard?.(game);
    const score = page.score?.(game) ?? 0;
    if (board && score > 0) addScores(store, board, this.assisted ? { assisted: score } : { plain: score });
    if (this.slot)
      noteVisit(store, { id: game.rules.id, query: address.query, underWay: page.isUnderWay?.(game) ?? false });
  }

  private followOtherTab(): void {
    const { player, slot } = this;
    if (!player || !slot) return;
    slot.reload();
    this.game = (slot.current ?? slot.begin(this.newGame())).game;
    notify('This game went on in another tab, and this tab has caught up with it.');
    if (player.mode === 'replay') player.game = this.game;
    else player.load(this.game, { paused: !player.turnBased });
  }
}
