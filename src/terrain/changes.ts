import { CELL_PX, CELL_SHIFT, type Raster } from './raster.ts';

/** Is called with a rectangle of pixels. */
export type RectVisitor = (x: number, y: number, width: number, height: number) => void;

/**
 * Follows the changes to a bitmap or a terrain, for a picture or a cache of your own. It holds nothing that must be
 * freed.
 */
export interface Watcher {
  /** Visits rectangles that cover all that has changed since the last call. */
  take(visit: RectVisitor): void;
}

/** Follows what is written to a bitmap. Watchers do not disturb each other, nor the game. */
export class ChangeWatcher implements Watcher {
  private readonly bitmap: Raster;
  private since: number;

  constructor(bitmap: Raster) {
    this.bitmap = bitmap;
    this.since = ++bitmap.epoch;
  }

  /** Visits each run of rows changed since the last call, narrowed to the cells that changed in it. */
  take(visit: RectVisitor): void {
    const { bitmap, since } = this;
    if (bitmap.lastWriteEpoch < since) return;
    this.since = ++bitmap.epoch;
    const { rowEpochs, cellEpochs, cellsWide, height } = bitmap;
    for (let top = 0; top < height; top++) {
      if (rowEpochs[top] < since) continue;
      let end = top + 1;
      while (end < height && rowEpochs[end] >= since) end++;
      let firstCell = cellsWide;
      let lastCell = 0;
      for (let cellY = top >> CELL_SHIFT; cellY <= (end - 1) >> CELL_SHIFT; cellY++) {
        // From both ends, and only as far as could still widen it.
        const row = cellY * cellsWide;
        let first = 0;
        while (first < firstCell && cellEpochs[row + first] < since) first++;
        let last = cellsWide - 1;
        while (last > lastCell && cellEpochs[row + last] < since) last--;
        firstCell = first;
        lastCell = last;
      }
      const left = firstCell * CELL_PX;
      visit(left, top, Math.min((lastCell + 1) * CELL_PX, bitmap.width) - left, end - top);
      top = end;
    }
  }
}
