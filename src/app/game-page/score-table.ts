import type { GamePage } from '../../games/host/host.ts';
import type { Player } from '../../runtime/player/player.ts';
import { readScores } from '../../runtime/saves/scores.ts';
import { openDialog } from '../../runtime/ui/dialog.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { store } from '../site.ts';

export function openScoreTable(player: Player, page: GamePage, signal: AbortSignal): void {
  if (player.mode === 'play' && player.hasClock) player.setPaused(true);
  const boards = page.scoreTables?.(player.game) ?? [{ board: page.scoreboard?.(player.game) ?? '' }];
  const tables = boards.flatMap(({ board, title }) =>
    [false, true].flatMap((withHelp) => createTable(board, title, withHelp)),
  );
  const dialog = openDialog(
    'High scores',
    signal,
    ...(tables.length > 0 ? tables : [el('p', {}, 'Finish a game to enter the table.')]),
    button('Close', () => dialog.close()),
  );
}

function createTable(board: string, title: string | undefined, withHelp: boolean): HTMLElement[] {
  const rows = readScores(store, board)
    .table.filter(({ assisted }) => assisted === withHelp)
    .map(({ score, note }, rank) =>
      el('tr', {}, ...[`${rank + 1}.`, `${score}`, note].map((text) => el('td', {}, text))),
    );
  const headings = ['Rank', withHelp ? 'Score with help' : 'Score', 'Reached'];
  const head = el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)));
  return rows.length > 0
    ? [el('table', { class: 'score-table' }, title && el('caption', {}, title), head, ...rows)]
    : [];
}
