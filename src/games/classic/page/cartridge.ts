import { defineCartridge } from 'bulwark-engine/runtime';
import type { Move } from '../../board/board.ts';
import { onMoveKeys, onSwipes } from '../../board/page/board-controls.ts';
import { BoardView } from '../../board/page/board-view.ts';
import { BOARD_FIELD } from '../../board/page/geometry.ts';
import { classic } from '../rules.ts';

export const cartridge = defineCartridge({
  title: 'Classic 2048',
  rules: classic,
  field: BOARD_FIELD,
  createView: (world, display) => new BoardView(world, display, { falling: false, selectedTile: () => 0 }),
  createControls(input, player): undefined {
    const push = (move: Move): void => void player.send({ move });
    onMoveKeys(input, push);
    onSwipes(input, push);
  },
});
