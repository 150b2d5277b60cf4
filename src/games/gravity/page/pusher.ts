import { MOVES, type Move } from '../../board/board.ts';
import type { Captions } from '../../board/page/captions.ts';
import { canMove } from '../../board/page/coach.ts';
import type { BoardHost, Cell } from '../../board/page/types.ts';
import { canTravel } from '../../board/page/undo.ts';
import { placeOf } from '../../board/page/words.ts';
import { canPush, type GravityWorld, SIZE } from '../world.ts';
import { cursorOf } from './cursor.ts';
import type { Hand } from './hand.ts';
import { explainRefusal } from './lessons.ts';

/** Pushes the tile in `cell`, or else the selected one. */
export type Push = (move: Move, cell?: number) => void;

const rowAndColumn = (cell: number): Cell => [Math.floor(cell / SIZE), cell % SIZE];

export const worldOf = ({ player }: BoardHost): GravityWorld => player.game.world as GravityWorld;

/** Only a move that counts ends redo, so while there is one to redo the selection is only held. */
export function selectTile(host: BoardHost, cell: number): void {
  if (!canMove(host) || !worldOf(host).cells[cell]) return;
  const select = rowAndColumn(cell);
  cursorOf(worldOf(host)).hold(cell);
  if (canTravel(host, 1) || !host.player.send({ select })) host.player.refresh();
  host.announce(`Selected ${host.player.game.describe().board[select[0]][select[1]]} at ${placeOf(select)}.`);
}

export function createPush(host: BoardHost, captions: Captions, hand: () => Hand): Push {
  const { player } = host;
  return (move, cell = cursorOf(worldOf(host)).cell) => {
    const world = worldOf(host);
    if (!canMove(host)) return;
    if (cell !== undefined && canPush(world, cell, MOVES.indexOf(move))) {
      cursorOf(world).release();
      player.send({ select: rowAndColumn(cell) });
      // Saving the selection may have brought in another tab's game.
      if (worldOf(host) === world) player.send({ move });
      return;
    }
    if (cell !== undefined) cursorOf(world).shake?.(world.cells[cell]);
    player.refresh();
    captions.showRefusal(explainRefusal(world, cell, move, hand()), move, cell);
  };
}
