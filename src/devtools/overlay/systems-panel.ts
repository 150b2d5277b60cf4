import { el, setText } from '../../runtime/ui/dom.ts';
import type { Game } from '../../timeline/game.ts';
import { systemName } from '../../timeline/rules.ts';
import type { Panel } from './panel.ts';

/** Each system's mean time a tick since the last update. A mean is finer than the browser's timer. */
export class SystemsPanel implements Panel {
  readonly title = 'Systems';
  readonly startsOpen = true;
  private readonly text = el('pre');
  readonly content = [this.text];
  private game: Game | null = null;
  private totalMs = new Float64Array(0);
  private meanMs = new Float64Array(0);
  private ticks = 0;

  /** `afterTick` is called when a tick's last system has run. */
  follow(game: Game | null, afterTick: () => void): void {
    if (this.game) this.game.probe = null;
    this.game = game;
    if (!game) return;
    const { length } = game.rules.systems;
    this.totalMs = new Float64Array(length);
    this.meanMs = new Float64Array(length);
    this.ticks = 0;
    game.probe = (system, index) => {
      const startMs = performance.now();
      system(game.world);
      this.totalMs[index] += performance.now() - startMs;
      if (index < length - 1) return;
      this.ticks++;
      afterTick();
    };
  }

  update(): void {
    const { ticks, totalMs, game } = this;
    if (ticks > 0) this.meanMs = totalMs.map((ms) => ms / ticks);
    totalMs.fill(0);
    this.ticks = 0;
    const lines = game?.rules.systems.map(
      (_, i) => `${systemName(game.rules, i).padEnd(27)}${this.meanMs[i].toFixed(3).padStart(9)} ms`,
    );
    setText(this.text, lines?.join('\n') ?? '');
  }
}
