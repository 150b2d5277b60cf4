// The loose pieces of versions 1 and 2. They remembered 512 and forgot the oldest, found each again on every tick, and
// put the liquid that a piece displaced on top of it.
import { LoosePieces } from '../../terrain/pieces/loose-pieces.ts';
import type { PieceRecord } from '../../terrain/pieces/piece-table.ts';
import type { Shape } from '../../terrain/pieces/shape.ts';

const MAX_PIECES = 512;

export class ForgetfulPieces extends LoosePieces {
  override get parts(): LoosePieces['parts'] {
    return { pieces: this.table };
  }

  protected override get mostFalling(): number {
    return MAX_PIECES;
  }

  protected override remember(records: PieceRecord[]): void {
    this.table.write(records.slice(-MAX_PIECES));
  }

  protected override allowanceAfter(searched: number): number {
    return searched;
  }

  protected override lower(shape: Shape, distance: number): number {
    return shape.fall(distance);
  }
}
