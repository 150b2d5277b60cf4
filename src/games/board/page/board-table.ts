import { el, setText } from '../../../app/game-page/host.ts';
import type { BoardHost } from './types.ts';

/** The board as a table that only a screen reader sees. */
export function addBoardTable({ player, below }: BoardHost): void {
  const table = el('table', { 'aria-label': 'Board' });
  let cells: HTMLElement[][] = [];
  const update = (): void => {
    const { board, selected } = player.shown.describe();
    if (cells.length !== board.length) {
      cells = board.map((line) => line.map(() => el('td')));
      table.replaceChildren(
        el('tr', {}, el('td'), ...board.map((_, col) => el('th', { scope: 'col' }, `Column ${col + 1}`))),
        ...cells.map((line, row) => el('tr', {}, el('th', { scope: 'row' }, `Row ${row + 1}`), ...line)),
      );
    }
    board.forEach((line, row) => {
      line.forEach((value, col) => {
        const mark = selected?.[0] === row && selected[1] === col ? ', selected' : '';
        setText(cells[row][col], `${value || 'empty'}${mark}`);
      });
    });
  };
  below.append(el('div', { class: 'unseen' }, table));
  player.on('change', update);
}
