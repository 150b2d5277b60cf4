import type { Player } from '../player/player.ts';
import { el } from './dom.ts';

/** Shows a bar over the field while a long seek is on its way. The picture stays as it was until then. */
export function addSeekProgress(player: Player): void {
  const bar = el('progress', { class: 'bulwark-seeking', 'aria-label': 'Going to that point', hidden: true });
  player.stage.element.append(bar);
  player.on('seeking', (done) => Object.assign(bar, { hidden: false, value: done }));
  player.on('change', () => {
    if (!bar.hidden) bar.hidden = true;
  });
}
