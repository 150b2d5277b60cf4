import { button } from 'bulwark-engine/runtime';
import { MOVES } from '../../board/board.ts';
import { usesTouch } from '../../board/page/board-controls.ts';
import { createBoardPage } from '../../board/page/board-page.ts';
import type { BoardHost } from '../../board/page/types.ts';
import { el, openDialog } from '../../host/index.ts';
import { DEFAULT_SIZE, SIZES } from '../rules.ts';
import { cartridge } from './cartridge.ts';
import SolverWorker from './solver.worker.ts?worker';

const sizeName = (size: number): string => `${size} × ${size}`;

export const page = createBoardPage({
  cartridge,
  look: 'grid',
  canKeepGoing: true,
  scoreboard: ({ options }) => (options.board ? undefined : `classic-${options.size}`),
  variant: ({ options: { board, size } }) =>
    board ? 'Given board' : size === DEFAULT_SIZE ? undefined : sizeName(size),
  solver: { startWorker: () => new SolverWorker(), loadInPage: () => import('./solve.ts') },
  autoplayEveryMs: 130,
  start(host, captions) {
    const { player, menu } = host;
    menu.append(button(`Size ${sizeName(player.game.world.size)}`, () => chooseSize(host), { 'data-icon': 'grid' }));
    player.on('event', ({ type, a: move }) => {
      if (type === 'moveRefused') captions.showRefusal(`Nothing can move ${MOVES[move]}.`, MOVES[move]);
    });
    const how = usesTouch() ? 'Swipe' : 'Use the arrow keys or WASD';
    return { help: () => `${how} to join equal tiles, and make 2048.` };
  },
});

function chooseSize({ player, addressWith, signal }: BoardHost): void {
  // A given board is none of the sizes' own games.
  const current = player.game.options.board ? undefined : player.game.world.size;
  const links = SIZES.map((size) => {
    const href = addressWith(size === DEFAULT_SIZE ? {} : { size });
    const chosen = size === current;
    const click = (): void => dialog.close();
    const attributes = { href, click, class: chosen ? 'button primary' : 'button', 'aria-current': chosen && 'true' };
    return el('a', attributes, sizeName(size));
  });
  const dialog = openDialog(
    'Board size',
    signal,
    el('div', { class: 'board-sizes' }, ...links),
    el('p', {}, 'Each size keeps its own game and best score.'),
    button('Close', () => dialog.close()),
  );
}
