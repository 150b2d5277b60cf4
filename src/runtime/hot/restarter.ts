// Starts a page's game again with new code, and takes the game along.
import type { Game } from '../../timeline/game.ts';
import { playUnder } from '../../timeline/play-under.ts';
import type { Rules } from '../../timeline/rules.ts';
import { nextTask, runSlice } from '../../timeline/slices.ts';
import type { Player } from '../player/player.ts';
import { revisionOf } from '../revision.ts';
import { showErrorPanel } from './error-panel.ts';

export interface Running {
  readonly player: Player;
  unmount(): void;
}

const SLICE_MS = 40;

export class Restarter {
  private running: Running | undefined;
  /** A game that was carried over, and the one that it was made from, which may have moves that it refused. */
  private origin: { of: Game; revision: string; game: Game } | undefined;
  private shown: { error: unknown; panel: HTMLElement } | undefined;
  private latestTurn = 0;
  private hasEnded = false;
  private starting: Promise<unknown> = Promise.resolve();

  /**
   * Replays the running game under `rules`, ends it, and calls `start` with the result. If the rules throw, the old game
   * stays. If a later call overtakes it, it never settles, since the code that waits for it has been replaced.
   */
  async restart<R extends Running>(rules: Rules, start: (carried?: Game) => Promise<R>): Promise<R> {
    const turn = ++this.latestTurn;
    await this.starting;
    const { player } = this.running ?? {};
    player?.finishSeek();
    // A player that an error has stopped stays so, as does one whose developer has gone to the editor.
    const wasPaused = player?.paused && player.mode === 'play';
    if (player?.hasClock) player.setPaused(true);
    const game = player && (await this.carry(rules, player.game, turn));
    await this.holdIfOvertaken(turn);
    this.hideError();
    this.running?.unmount();
    const started = start(game).then((running) => {
      this.running = running;
      running.player.on('error', (error) => this.showError('The game stopped on an error.', error));
      if (player) running.player.setMuted(player.muted);
      if (player && running.player.hasClock) running.player.setPaused(wasPaused === true);
      return running;
    });
    this.starting = started.catch((error) => this.showError('The game could not start.', error));
    return started;
  }

  showLoadError(error: unknown): void {
    this.showError('The saved code could not be loaded.', error);
  }

  /** Gives up any restart that is on its way, and shows no more errors. */
  end(): void {
    this.hasEnded = true;
    this.hideError();
  }

  private showError(heading: string, error: unknown): void {
    if (this.hasEnded) return;
    if (this.shown?.error === error && this.shown?.panel.isConnected) return;
    this.hideError();
    this.shown = { error, panel: showErrorPanel(heading, error) };
  }

  private hideError(): void {
    this.shown?.panel.remove();
    this.shown = undefined;
  }

  private async carry(rules: Rules, old: Game, turn: number): Promise<Game> {
    if (rules === old.rules) return old;
    const source = this.origin?.of === old && this.origin.revision === revisionOf(old) ? this.origin.game : old;
    const play = playUnder(rules, source);
    let game: Game | undefined;
    try {
      // The first step makes the game, so that an error can name its tick.
      game = play.next().value;
      do await nextTask().then(() => this.holdIfOvertaken(turn));
      while (!runSlice(play, SLICE_MS).done);
    } catch (error) {
      this.showError(game ? `The new rules threw at tick ${game.tick}.` : 'The new rules could not start.', error);
      throw error;
    }
    this.origin = { of: game, revision: revisionOf(game), game: source };
    return game;
  }

  private async holdIfOvertaken(turn: number): Promise<void> {
    if (turn !== this.latestTurn || this.hasEnded) await new Promise(() => {});
  }
}
