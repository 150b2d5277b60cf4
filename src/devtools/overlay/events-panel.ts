import type { World } from '../../ecs/world.ts';
import type { Player } from '../../runtime/player/player.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { formatNumber, type Panel } from './panel.ts';

const SHOWN_EVENTS = 10;

export function createEventsPanel(player: Player): Panel {
  const text = el('pre');
  return {
    content: [text],
    update() {
      const { events } = player.shown.world as World;
      const lines: string[] = [];
      events.read(events.total - SHOWN_EVENTS, ({ tick, type, a, b, c }) => {
        lines.unshift(`${String(tick).padStart(6)} ${type} ${[a, b, c].map(formatNumber).join(' ')}`);
      });
      setText(text, lines.join('\n') || 'None yet.');
    },
  };
}
