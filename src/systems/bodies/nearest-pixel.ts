import type { Bitmap } from '../../bitmap/bitmap.ts';
import { CELL_PX, CELL_SHIFT } from '../../bitmap/raster.ts';

export interface NearPixel {
  x: number;
  y: number;
  distanceSquared: number;
}

/**
 * The solid pixel that is nearest to the whole pixel (x, y), if its distance squared is at most `limit`. Of equals it is
 * the highest, and then the leftmost. Only occupied cells that could hold a nearer one are read.
 */
export function nearestPixel(bitmap: Bitmap, x: number, y: number, limit: number): NearPixel | null {
  if (bitmap.get(x, y)) return { x, y, distanceSquared: 0 };
  bitmap.updateCells();
  const { cells, cellsWide, bands } = bitmap;
  const best = { x: 0, y: Number.POSITIVE_INFINITY, distanceSquared: limit };
  const ownBand = Math.min(Math.max(y >> CELL_SHIFT, 0), bands.length - 1);
  // Outwards from the point, so that an early find rules out most of a large bitmap.
  for (let direction = -1; direction <= 1; direction += 2) {
    for (let band = direction < 0 ? ownBand : ownBand + 1; band >= 0 && band < bands.length; band += direction) {
      const down = gapTo(y, band);
      if (down * down > best.distanceSquared) break;
      if (bands[band] === 0) continue;
      const reach = Math.sqrt(best.distanceSquared - down * down);
      const last = Math.min(Math.floor((x + reach) / CELL_PX), cellsWide - 1);
      for (let cell = Math.max(Math.floor((x - reach) / CELL_PX), 0); cell <= last; cell++) {
        const across = gapTo(x, cell);
        if (cells[band * cellsWide + cell] === 0 || across * across + down * down > best.distanceSquared) continue;
        searchCell(bitmap, cell * CELL_PX, band * CELL_PX, x, y, best);
      }
    }
  }
  return Number.isFinite(best.y) ? best : null;
}

/** From a pixel to the nearest pixel of a cell, along one axis. */
function gapTo(pixel: number, cell: number): number {
  return Math.max(cell * CELL_PX - pixel, pixel - (cell * CELL_PX + CELL_PX - 1), 0);
}

function searchCell(bitmap: Bitmap, left: number, top: number, x: number, y: number, best: NearPixel): void {
  for (let atY = top; atY < top + CELL_PX; atY++) {
    for (let atX = left; atX < left + CELL_PX; atX++) {
      const distanceSquared = (atX - x) * (atX - x) + (atY - y) * (atY - y);
      if (distanceSquared > best.distanceSquared || !bitmap.get(atX, atY)) continue;
      if (distanceSquared === best.distanceSquared && atY >= best.y) continue;
      best.x = atX;
      best.y = atY;
      best.distanceSquared = distanceSquared;
    }
  }
}
