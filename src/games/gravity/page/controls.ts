import { MOVES, type Move, NO_CELL } from '../../board/board.ts';
import { onGestures, onMoveKeys } from '../../board/page/board-controls.ts';
import { Geometry } from '../../board/page/geometry.ts';
import type { BoardHost } from '../../board/page/types.ts';
import { canPush, type GravityWorld, SIZE } from '../world.ts';
import { cursorOf } from './cursor.ts';
import { cellBeside } from './joins.ts';
import { type Push, selectTile, worldOf } from './pusher.ts';

const SELECTION_KEYS: Record<Move, string> = { up: 'KeyI', right: 'KeyL', down: 'KeyK', left: 'KeyJ' };

export function addControls(host: BoardHost, pushNow: Push): void {
  const { player } = host;
  const { input } = player;
  const push = (move: Move): void => player.afterSeek(() => pushNow(move));
  const moveSelection = (move: Move): void =>
    player.afterSeek(() => selectTile(host, nextSelection(worldOf(host), move)));
  onMoveKeys(input, (move, shifted) => (shifted ? moveSelection(move) : push(move)));
  for (const move of MOVES)
    input.button({ keys: [SELECTION_KEYS[move]], repeats: true, onPress: () => moveSelection(move) });

  // A press on a cell that the selected tile could move into is a move if it stays a tap, and else the start of a drag.
  let undecided: { cell: number; move: Move } | undefined;
  const touch = (cell: number | undefined): void => {
    const world = worldOf(host);
    const from = cursorOf(world).cell;
    const leadsThere = (move: Move, code: number): boolean =>
      from !== undefined && cellBeside(from, move) === cell && canPush(world, from, code);
    const move = MOVES.find(leadsThere);
    undecided = move && cell !== undefined ? { cell, move } : undefined;
    if (!move && cell !== undefined) selectTile(host, cell);
  };
  onGestures(input, {
    onTouch: (x, y) => player.afterSeek(() => touch(new Geometry('well', SIZE, player.stage.scale).cellAt(x, y))),
    onTap: () => player.afterSeek(() => undecided && pushNow(undecided.move)),
    onSwipe(move) {
      player.afterSeek(() => undecided && selectTile(host, undecided.cell));
      push(move);
    },
  });
}

/** The next tile that way. Sideways it passes over empty columns, and steps down onto a lower stack. */
function nextSelection(world: GravityWorld, move: Move): number {
  const { cells } = world;
  const from = cursorOf(world).cell;
  if (from === undefined) return cells.findIndex((tile, cell) => tile !== 0 && cell >= SIZE * (SIZE - 1));
  for (let cell = cellBeside(from, move); cell !== NO_CELL; cell = cellBeside(cell, move)) {
    for (let below = cell; below < cells.length; below += SIZE) if (cells[below]) return below;
  }
  return NO_CELL;
}
