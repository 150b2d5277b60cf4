import { el } from '../../../app/game-page/host.ts';
import { createBoardPage } from '../../board/page/board-page.ts';
import { cartridge } from './cartridge.ts';
import SolverWorker from './solver.worker.ts?worker';

export const page = createBoardPage({
  cartridge,
  scoreboard: ({ options }) => (options.board ? undefined : options.easy ? 'gravity-easy' : 'gravity'),
  wording: {
    help: 'Select a tile (click or Shift + arrows), then push it with an arrow or a drag.',
    refusal: (move, hasSelection) =>
      hasSelection ? `That tile cannot move ${move}.` : 'Select a tile first: click it, or use Shift + arrows.',
    canKeepGoing: false,
  },
  solver: { startWorker: () => new SolverWorker(), loadInPage: async () => (await import('./solve.ts')).createSolve() },
  autoplayEveryMs: 330,
  createOption({ player, addressWith }) {
    const { easy } = player.game.options;
    const change = (): void => {
      location.hash = addressWith(easy ? {} : { easy: true });
    };
    return el(
      'label',
      { class: 'board-option' },
      el('input', { type: 'checkbox', checked: easy, change }),
      'Easy mode',
    );
  },
});
