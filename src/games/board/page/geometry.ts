import type { Field } from 'bulwark-engine/render';

export const BOARD_FIELD: Field = { width: 500, height: 500, pixelArt: false, lean: true };
const GAP_PER_TILE = 0.11;

/** A board's measures in whole device pixels, so that a tile at rest is never resampled. */
export class Geometry {
  readonly size: number;
  readonly boardPx: number;
  readonly tilePx: number;
  readonly pitchPx: number;
  private readonly marginPx: number;

  constructor(size: number, scale: number) {
    this.size = size;
    this.boardPx = Math.max(1, Math.round(BOARD_FIELD.width * scale));
    const gapPx = Math.round((this.boardPx * GAP_PER_TILE) / (size + (size + 1) * GAP_PER_TILE));
    this.tilePx = Math.max(1, Math.floor((this.boardPx - (size + 1) * gapPx) / size));
    this.pitchPx = this.tilePx + gapPx;
    this.marginPx = Math.floor((this.boardPx - size * this.pitchPx + gapPx) / 2);
  }

  left(cell: number): number {
    return this.marginPx + (cell % this.size) * this.pitchPx;
  }

  top(cell: number): number {
    return this.marginPx + Math.floor(cell / this.size) * this.pitchPx;
  }
}
