import { el, setText } from '../../host/index.ts';
import type { BoardGuide, BoardHost } from './types.ts';

/** The board as a table that only a screen reader sees. */
export function addBoardTable({ player, below }: BoardHost, guide: BoardGuide): void {
  const table = el('table', { 'aria-label': 'Board' });
  let cells: HTMLElement[][] = [];
  const update = (): void => {
    const { board } = player.shown.describe();
    const selected = guide.selectedCell?.();
    if (cells.length !== board.length) {
      cells = board.map((line) => line.map(() => el('td')));
      table.replaceChildren(
        el('tr', {}, el('td'), ...board.map((_, col) => el('th', { scope: 'col' }, `Column ${col + 1}`))),
        ...cells.map((line, row) => el('tr', {}, el('th', { scope: 'row' }, `Row ${row + 1}`), ...line)),
      );
    }
    board.forEach((line, row) => {
      line.forEach((value, col) => {
        const mark = selected === row * board.length + col ? ', selected' : '';
        setText(cells[row][col], `${value || 'empty'}${mark}`);
      });
    });
  };
  below.append(el('div', { class: 'unseen' }, table));
  player.on('change', update);
}
