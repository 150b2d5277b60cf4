import type { Bitmap } from '../../bitmap/bitmap.ts';
import type { Footing } from './footing.ts';
import type { Obstacle } from './walk.ts';

/** Ground whose specks give way: an island of at most `mostPixels` loses each pixel that a mask is tried against. */
export class SpecklessGround implements Obstacle {
  private readonly footing: Footing;
  private readonly mostPixels: number;
  /** The x and y of each pixel of the island that is being measured. */
  private readonly island: Int32Array;

  constructor(footing: Footing, mostPixels: number) {
    this.footing = footing;
    this.mostPixels = mostPixels;
    this.island = new Int32Array(2 * mostPixels);
  }

  overlaps(mask: Bitmap, x: number, y: number): boolean {
    const { footing } = this;
    if (!footing.overlaps(mask, x, y)) return false;
    if (this.mostPixels < 1 || footing.obstacleAt(mask, x, y)) return true;
    const { spans } = mask;
    // From the feet up, since it is mostly the floor that is in the way.
    for (let i = spans.length - 3; i >= 0; i -= 3) {
      const atY = y + spans[i];
      for (let atX = x + spans[i + 1]; atX < x + spans[i + 2]; atX++) {
        if (footing.get(atX, atY) && !(this.isSpeck(atX, atY) && footing.remove(atX, atY))) return true;
      }
    }
    return false;
  }

  /** Pixels that meet at a corner belong together, or a diagonal wall would be a row of specks. */
  private isSpeck(x: number, y: number): boolean {
    const { island, footing } = this;
    island[0] = x;
    island[1] = y;
    for (let next = 0, end = 2; next < end; next += 2) {
      for (let atY = island[next + 1] + 1; atY >= island[next + 1] - 1; atY--) {
        for (let atX = island[next] - 1; atX <= island[next] + 1; atX++) {
          if (!footing.get(atX, atY) || this.isListed(atX, atY, end)) continue;
          if (end === island.length) return false;
          island[end++] = atX;
          island[end++] = atY;
        }
      }
    }
    return true;
  }

  private isListed(x: number, y: number, end: number): boolean {
    for (let at = 0; at < end; at += 2) if (this.island[at] === x && this.island[at + 1] === y) return true;
    return false;
  }
}
