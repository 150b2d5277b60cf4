import { openDialog } from '../../runtime/dialog.ts';
import { button, el } from '../../runtime/dom.ts';
import type { Player } from '../../runtime/player.ts';
import type { Session } from '../../runtime/session.ts';

export function openScoreTable(player: Player, session: Session, signal: AbortSignal): void {
  if (player.mode === 'play' && player.hasClock) player.setPaused(true);
  const tables = [false, true].map((withHelp) => {
    const rows = session.scores.table
      .filter(({ assisted }) => assisted === withHelp)
      .map(({ score, note }, rank) =>
        el('tr', {}, ...[`${rank + 1}.`, `${score}`, note].map((text) => el('td', {}, text))),
      );
    const headings = ['Rank', withHelp ? 'Score with help' : 'Score', 'Reached'];
    const head = el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)));
    return rows.length > 0 && el('table', { class: 'score-table' }, head, ...rows);
  });
  const dialog = openDialog(
    'High scores',
    signal,
    ...(tables.some(Boolean) ? tables : [el('p', {}, 'Finish a game to enter the table.')]),
    button('Close', () => dialog.close()),
  );
}
