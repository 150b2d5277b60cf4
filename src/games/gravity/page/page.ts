import { createBoardPage } from '../../board/page/board-page.ts';
import type { BoardHost } from '../../board/page/types.ts';
import { el } from '../../host/index.ts';
import type { GravityWorld } from '../world.ts';
import { cartridge } from './cartridge.ts';
import { addControls } from './controls.ts';
import { cursorOf } from './cursor.ts';
import { followHand } from './hand.ts';
import { addJoinKeys } from './join-keys.ts';
import { EASY_MODE, lessonFor } from './lessons.ts';
import { createPush } from './pusher.ts';
import SolverWorker from './solver.worker.ts?worker';

export const page = createBoardPage({
  cartridge,
  look: 'well',
  canKeepGoing: false,
  scoreboard: ({ options }) => (options.board ? undefined : options.easy ? 'gravity-easy' : 'gravity'),
  variant: ({ options }) => (options.board ? 'Given board' : options.easy ? 'Easy' : undefined),
  solver: { startWorker: () => new SolverWorker(), loadInPage: () => import('./solve.ts') },
  autoplayEveryMs: 330,
  start(host, captions) {
    const { player } = host;
    const hand = followHand(host, () => captions.reword());
    const push = createPush(host, captions, hand);
    const shownWorld = (): GravityWorld => player.shown.world as GravityWorld;
    addControls(host, push);
    addJoinKeys(host, push);
    host.menu.append(createEasySwitch(host));
    return {
      help: () => lessonFor(shownWorld(), hand()),
      selectedCell: () => cursorOf(shownWorld()).cell,
      pointAt(cell) {
        cursorOf(shownWorld()).hold(cell);
        player.refresh();
      },
    };
  },
});

function createEasySwitch({ player, addressWith }: BoardHost): HTMLElement {
  const { easy } = player.game.options;
  const change = (): void => {
    location.hash = addressWith(easy ? {} : { easy: true });
  };
  const box = el('input', { type: 'checkbox', checked: easy, change });
  return el('label', { class: 'gravity-easy' }, box, el('span', {}, 'Easy mode', el('small', {}, EASY_MODE)));
}
