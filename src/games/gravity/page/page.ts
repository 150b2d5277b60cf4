import { el } from '../../../app/game-page/host.ts';
import { createBoardPage } from '../../board/page/board-page.ts';
import { cartridge } from './cartridge.ts';
import SolverWorker from './solver.worker.ts?worker';

const HOW_TO_SELECT = 'click it, or use Shift + arrows';

export const page = createBoardPage({
  cartridge,
  scoreboard: ({ options }) => (options.board ? undefined : options.easy ? 'gravity-easy' : 'gravity'),
  wording: {
    help: `Select a tile (${HOW_TO_SELECT}), then push it with an arrow or a drag.`,
    refusal: (move, hasSelection) =>
      hasSelection ? `That tile cannot move ${move}.` : `Select a tile first: ${HOW_TO_SELECT}.`,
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
