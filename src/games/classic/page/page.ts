import { button, el, openDialog } from '../../../app/game-page/host.ts';
import { createBoardPage } from '../../board/page/board-page.ts';
import { DEFAULT_SIZE, SIZES } from '../rules.ts';
import { cartridge } from './cartridge.ts';
import SolverWorker from './solver.worker.ts?worker';

export const page = createBoardPage({
  cartridge,
  scoreboard: ({ options }) => (options.board ? undefined : `classic-${options.size}`),
  wording: {
    help: 'Join equal tiles with the arrow keys, WASD or a swipe.',
    refusal: (move) => `Nothing can move ${move}.`,
    canKeepGoing: true,
  },
  solver: { startWorker: () => new SolverWorker(), loadInPage: async () => (await import('./solve.ts')).createSolve() },
  autoplayEveryMs: 130,
  createOption({ player, addressWith, signal }) {
    const current = player.game.world.size;
    const choose = (): void => {
      const links = SIZES.map((size) => {
        const href = addressWith(size === DEFAULT_SIZE ? {} : { size });
        const chosen = size === current;
        const click = (event: Event): void => {
          if (chosen) event.preventDefault();
          dialog.close();
        };
        return el(
          'a',
          { href, click, class: chosen ? 'button primary' : 'button', 'aria-current': chosen && 'true' },
          `${size} × ${size}`,
        );
      });
      const note = el('p', {}, 'Each size keeps its own game and best score.');
      const dialog = openDialog(
        'Board size',
        signal,
        el('div', { class: 'board-sizes' }, ...links),
        note,
        button('Close', () => dialog.close()),
      );
    };
    return button(`Size ${current} × ${current}`, choose);
  },
});
