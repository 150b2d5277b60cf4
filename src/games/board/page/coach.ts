import { isDialogOpen } from '../../host/index.ts';
import { PLAYING } from '../board.ts';
import type { Advice } from './advice.ts';
import { Adviser, type SolverSource } from './adviser.ts';
import type { Captions } from './captions.ts';
import type { BoardHost } from './types.ts';

/** Hints and autoplay. Anything that the player does cancels both. */
export class Coach {
  autoplaying = false;
  onChange: (() => void) | null = null;
  private readonly host: BoardHost;
  private readonly captions: Captions;
  private readonly adviser: Adviser;
  private readonly moveEveryMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private moving = false;

  constructor(host: BoardHost, captions: Captions, solver: SolverSource, moveEveryMs: number) {
    this.host = host;
    this.captions = captions;
    this.moveEveryMs = moveEveryMs;
    this.adviser = new Adviser(solver, host.signal);
    host.player.on('change', () => this.moving || this.stop());
    // A touch screen has no Escape.
    host.layout.addEventListener('pointerdown', () => this.stop());
    host.player.on('seeking', () => this.stop());
    host.signal.addEventListener('abort', () => this.stop());
    document.addEventListener('visibilitychange', () => this.stop(), { signal: host.signal });
  }

  get canAdvise(): boolean {
    const { mode, game } = this.host.player;
    return mode === 'play' && game.world.play.phase === PLAYING;
  }

  hint(): void {
    this.stop();
    this.consult((advice) => this.captions.showHint(advice));
  }

  toggleAutoplay(): void {
    if (this.autoplaying || !this.canAdvise) {
      this.stop();
      return;
    }
    this.setAutoplaying(true);
    this.playMove();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.adviser.cancel();
    this.setAutoplaying(false);
  }

  /** Autoplay only waits behind the menu, since that is where it is turned off. */
  private get isBehindMenu(): boolean {
    return this.host.menu.closest('dialog[open]') !== null;
  }

  private setAutoplaying(on: boolean): void {
    this.autoplaying = on;
    this.captions.setAutoplaying(on);
    this.onChange?.();
  }

  private playMove(): void {
    this.consult(({ select, move }) => {
      const { player } = this.host;
      if (!this.isBehindMenu) {
        if (select) player.send({ select });
        player.send({ move });
      }
      if (this.canAdvise) this.timer = setTimeout(() => this.playMove(), this.moveEveryMs);
      else this.stop();
    });
  }

  private async consult(use: (advice: Advice) => void): Promise<void> {
    const { player, session, notify } = this.host;
    if (!this.canAdvise) return;
    const { game } = player;
    const question = { board: game.describe().board, easy: game.options.easy ?? false };
    const advice = await this.adviser.ask(question).catch(() => {
      notify('The solver could not be loaded. Check the connection, then reload.');
      this.stop();
    });
    if (!advice) return;
    this.moving = true;
    try {
      session.markAssisted();
      // This saves, which may bring in another tab's game.
      player.refresh();
      if (player.game === game && (this.isBehindMenu || !isDialogOpen())) use(advice);
      else this.stop();
    } finally {
      this.moving = false;
    }
  }
}
