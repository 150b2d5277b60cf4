import { el } from '../../../app/game-page/host.ts';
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
  createOption({ player, addressWith }) {
    const change = (): void => {
      const size = Number(picker.value);
      location.hash = addressWith(size === DEFAULT_SIZE ? {} : { size });
    };
    const options = SIZES.map((size) =>
      el('option', { value: size, selected: size === player.game.world.size }, `${size} × ${size}`),
    );
    const picker: HTMLSelectElement = el('select', { 'aria-label': 'Board size', change }, ...options);
    return el('div', { class: 'board-option' }, picker);
  },
});
