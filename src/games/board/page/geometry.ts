import type { Field } from 'bulwark-engine/render';

export const BOARD_FIELD: Field = { width: 500, height: 500, pixelArt: false, lean: true };

/** 'grid' is a tray of cells. 'well' is a shaft between walls, in which tiles rest on each other. */
export type BoardLook = 'grid' | 'well';

const MEASURES = {
  grid: { gapPerTile: 0.11, wallPerBoard: 0 },
  well: { gapPerTile: 0.02, wallPerBoard: 0.038 },
};

/** A board's measures in whole device pixels, so that a tile at rest is never resampled. */
export class Geometry {
  readonly look: BoardLook;
  readonly size: number;
  readonly boardPx: number;
  readonly tilePx: number;
  readonly pitchPx: number;
  private readonly marginPx: number;

  constructor(look: BoardLook, size: number, scale: number) {
    const { gapPerTile, wallPerBoard } = MEASURES[look];
    this.look = look;
    this.size = size;
    this.boardPx = Math.max(1, Math.round(BOARD_FIELD.width * scale));
    const insidePx = this.boardPx * (1 - 2 * wallPerBoard);
    const gapPx = Math.round((insidePx * gapPerTile) / (size + (size + 1) * gapPerTile));
    this.tilePx = Math.max(1, Math.floor((insidePx - (size + 1) * gapPx) / size));
    this.pitchPx = this.tilePx + gapPx;
    this.marginPx = Math.floor((this.boardPx - size * this.pitchPx + gapPx) / 2);
  }

  left(cell: number): number {
    return this.marginPx + (cell % this.size) * this.pitchPx;
  }

  /** The cell under a point of the field, if any. */
  cellAt(x: number, y: number): number | undefined {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= BOARD_FIELD.width) return undefined;
    const index = (units: number): number => {
      const px = (units * this.boardPx) / BOARD_FIELD.width - this.marginPx + (this.pitchPx - this.tilePx) / 2;
      return Math.max(0, Math.min(Math.floor(px / this.pitchPx), this.size - 1));
    };
    return index(y) * this.size + index(x);
  }

  /** Puts an element of the stage at a cell's middle or, with a direction, on its edge that way. */
  place({ style }: HTMLElement, cell: number, [across, down]: readonly [number, number] = [0, 0]): void {
    const percent = (px: number): string => `${(100 * px) / this.boardPx}%`;
    style.left = percent(this.left(cell) + (this.tilePx + across * this.pitchPx) / 2);
    style.top = percent(this.top(cell) + (this.tilePx + down * this.pitchPx) / 2);
    style.setProperty('--tile', `${(100 * this.tilePx) / this.boardPx}cqw`);
  }

  top(cell: number): number {
    return this.marginPx + Math.floor(cell / this.size) * this.pitchPx;
  }
}
