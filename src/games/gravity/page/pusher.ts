import { MOVES, type Move, PLAYING } from '../../board/board.ts';
import type { Captions } from '../../board/page/captions.ts';
import type { BoardHost, Cell } from '../../board/page/types.ts';
import { canTravel } from '../../board/page/undo.ts';
import { placeOf } from '../../board/page/words.ts';
import { canPush, type GravityWorld, SIZE } from '../world.ts';
import { cursorOf } from './cursor.ts';
import type { Hand } from './hand.ts';
import { explainRefusal } from './lessons.ts';

const rowAndColumn = (cell: number): Cell => [Math.floor(cell / SIZE), cell % SIZE];

/** Selects and pushes tiles for the player. Only a move that counts ends redo. */
export class Pusher {
  private readonly host: BoardHost;
  private readonly captions: Captions;
  private readonly hand: () => Hand;

  constructor(host: BoardHost, captions: Captions, hand: () => Hand) {
    this.host = host;
    this.captions = captions;
    this.hand = hand;
  }

  get world(): GravityWorld {
    return this.host.player.game.world as GravityWorld;
  }

  get selectedCell(): number | undefined {
    return cursorOf(this.world).cell;
  }

  select(cell: number): void {
    const { host, world } = this;
    if (!this.isPlaying || !world.cells[cell]) return;
    const select = rowAndColumn(cell);
    cursorOf(world).hold(cell);
    if (canTravel(host, 1) || !host.player.send({ select })) host.player.refresh();
    host.announce(`Selected ${host.player.game.describe().board[select[0]][select[1]]} at ${placeOf(select)}.`);
  }

  push(move: Move): void {
    this.pushFrom(this.selectedCell, move);
  }

  pushFrom(cell: number | undefined, move: Move): void {
    const { world } = this;
    const { player } = this.host;
    if (!this.isPlaying) return;
    if (cell !== undefined && canPush(world, cell, MOVES.indexOf(move))) {
      cursorOf(world).release();
      player.send({ select: rowAndColumn(cell) });
      // Saving the selection may have brought in another tab's game.
      if (this.world === world) player.send({ move });
      return;
    }
    if (cell !== undefined) cursorOf(world).shake?.(world.cells[cell]);
    player.refresh();
    this.captions.showRefusal(explainRefusal(world, cell, move, this.hand()), move, cell);
  }

  private get isPlaying(): boolean {
    return this.host.player.mode === 'play' && this.world.play.phase === PLAYING;
  }
}
