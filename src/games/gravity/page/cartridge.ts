import { defineCartridge } from 'bulwark-engine/runtime';
import { BoardView } from '../../board/page/board-view.ts';
import { BOARD_FIELD } from '../../board/page/geometry.ts';
import { playSound } from '../../board/page/sounds.ts';
import { gravity } from '../rules.ts';
import { cursorOf } from './cursor.ts';

export const cartridge = defineCartridge({
  title: 'Gravity 2048',
  rules: gravity,
  field: BOARD_FIELD,
  createView(world, display) {
    const cursor = cursorOf(world);
    const view = new BoardView(world, display, { look: 'well', selectedTile: () => cursor.tile });
    cursor.shake = (tile) => view.shake(tile);
    return view;
  },
  // The page adds them, since they need its captions and must know whether there is anything to redo.
  createControls: () => undefined,
  playSound,
});
