import { defineCartridge } from 'bulwark-engine/runtime';
import { MOVES, type Move, NO_CELL, neighbour } from '../../board/board.ts';
import { onMoveKeys, onSwipes } from '../../board/page/board-controls.ts';
import { BoardView } from '../../board/page/board-view.ts';
import { BOARD_FIELD } from '../../board/page/geometry.ts';
import { gravity } from '../rules.ts';
import { type GravityWorld, SIZE } from '../world.ts';

const SELECTION_KEYS: Record<Move, string> = { up: 'KeyI', right: 'KeyL', down: 'KeyK', left: 'KeyJ' };

/** The next tile that way. Sideways it passes over empty columns, and steps down onto a lower stack. */
function nextSelection({ selection, Tile, cells }: GravityWorld, move: Move): number {
  if (!selection.tile) return cells.findIndex((tile, cell) => tile !== 0 && cell >= SIZE * (SIZE - 1));
  const direction = MOVES.indexOf(move);
  for (
    let cell = neighbour(SIZE, Tile.cell[selection.tile], direction);
    cell !== NO_CELL;
    cell = neighbour(SIZE, cell, direction)
  ) {
    for (let below = cell; below < cells.length; below += SIZE) if (cells[below]) return below;
  }
  return NO_CELL;
}

export const cartridge = defineCartridge({
  title: 'Gravity 2048',
  rules: gravity,
  field: BOARD_FIELD,
  createView: (world, display) =>
    new BoardView(world, display, { falling: true, selectedTile: () => world.selection.tile }),
  createControls(input, player): undefined {
    const push = (move: Move): void => void player.send({ move });
    const moveSelection = (move: Move): void => {
      const cell = nextSelection(player.game.world, move);
      if (cell !== NO_CELL) player.send({ select: [Math.floor(cell / SIZE), cell % SIZE] });
    };
    onMoveKeys(input, (move, shifted) => (shifted ? moveSelection(move) : push(move)));
    for (const move of MOVES)
      input.button({ keys: [SELECTION_KEYS[move]], repeats: true, onPress: () => moveSelection(move) });
    // A drag is a touch that selects, and then a swipe.
    onSwipes(input, push, (x, y) => {
      const select = [Math.floor((y * SIZE) / BOARD_FIELD.height), Math.floor((x * SIZE) / BOARD_FIELD.width)] as const;
      if (select.every((index) => index >= 0 && index < SIZE)) player.send({ select });
    });
  },
});
