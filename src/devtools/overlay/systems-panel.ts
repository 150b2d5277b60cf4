import { el, setText } from '../../runtime/ui/dom.ts';
import type { Game } from '../../timeline/game.ts';
import { systemName } from '../../timeline/rules.ts';
import type { Panel } from './panel.ts';

/**
 * Each system's mean time a tick since the last update. A mean is finer than the browser's timer. `afterTick` is called
 * when a tick's last system has run.
 */
export function createSystemsPanel(afterTick: (game: Game) => void): Panel & { follow(game: Game | null): void } {
  const text = el('pre');
  let followed: Game | null = null;
  let [totalMs, meanMs]: number[][] = [[], []];
  let ticks = 0;
  return {
    content: [text],
    follow(game) {
      if (followed) followed.probe = null;
      followed = game;
      if (!game) return;
      totalMs = game.rules.systems.map(() => 0);
      meanMs = [...totalMs];
      ticks = 0;
      game.probe = (system, index) => {
        const startMs = performance.now();
        system(game.world);
        totalMs[index] += performance.now() - startMs;
        if (index < totalMs.length - 1) return;
        ticks++;
        afterTick(game);
      };
    },
    update() {
      if (!followed) return;
      const { rules } = followed;
      if (ticks > 0) meanMs = totalMs.map((ms) => ms / ticks);
      totalMs.fill(0);
      ticks = 0;
      const lines = meanMs.map((ms, i) => `${systemName(rules, i).padEnd(27)}${ms.toFixed(3).padStart(9)} ms`);
      setText(text, lines.join('\n'));
    },
  };
}
