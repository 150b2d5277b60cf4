import { defineCartridge } from 'bulwark-engine/runtime';
import { type Move, WON } from '../../board/board.ts';
import { onGestures, onMoveKeys } from '../../board/page/board-controls.ts';
import { BoardView } from '../../board/page/board-view.ts';
import { BOARD_FIELD } from '../../board/page/geometry.ts';
import { playSound } from '../../board/page/sounds.ts';
import { classic } from '../rules.ts';

export const cartridge = defineCartridge({
  title: 'Classic 2048',
  rules: classic,
  field: BOARD_FIELD,
  createView: (world, display) => new BoardView(world, display, { look: 'grid', selectedTile: () => 0 }),
  createControls(input, player): undefined {
    // The rules take any move for "keep going", and a fast player would never see that they had won.
    const push = (move: Move): void =>
      player.afterSeek(() => player.game.world.play.phase !== WON && player.send({ move }));
    onMoveKeys(input, push);
    onGestures(input, { onSwipe: push });
  },
  playSound,
});
