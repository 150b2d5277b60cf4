// How far each pixel in and round a mask is from its surface, so that another body's point needs one look-up.
import type { Bitmap } from '../../bitmap/bitmap.ts';

const BORDER_PX = 3;
const FAR_PX = 16_000;

/** What `measure` found: a distance, which is below 0 inside, and the unit vector out of the surface. */
export class Nearest {
  distance = 0.5;
  x = 0.5;
  y = 0.5;
}

export class DistanceField {
  private readonly width: number;
  private readonly height: number;
  /** At the middle of each pixel. */
  private readonly distances: Float32Array;

  constructor(mask: Bitmap) {
    this.width = mask.width + 2 * BORDER_PX;
    this.height = mask.height + 2 * BORDER_PX;
    const { width, height } = this;
    const solid = new Uint8Array(width * height);
    const { spans } = mask;
    for (let i = 0; i < spans.length; i += 3) {
      const row = (spans[i] + BORDER_PX) * width + BORDER_PX;
      solid.fill(1, row + spans[i + 1], row + spans[i + 2]);
    }
    const [toEmpty, toSolid] = [0, 1].map((wanted) => squaresTo(solid, wanted, width, height));
    this.distances = new Float32Array(solid.length);
    for (let at = 0; at < solid.length; at++) {
      this.distances[at] = solid[at] ? 0.5 - Math.sqrt(toEmpty[at]) : Math.sqrt(toSolid[at]) - 0.5;
    }
  }

  /** For a point that is measured from the mask's top left. Past the border, it goes by the border's nearest place. */
  measure(pointX: number, pointY: number, nearest: Nearest): void {
    const { distances, width } = this;
    const wantedX = pointX + (BORDER_PX - 0.5);
    const wantedY = pointY + (BORDER_PX - 0.5);
    const x = wantedX < 0 ? 0 : Math.min(wantedX, width - 1.001);
    const y = wantedY < 0 ? 0 : Math.min(wantedY, this.height - 1.001);
    const at = (y | 0) * width + (x | 0);
    const across = x - (x | 0);
    const down = y - (y | 0);
    const topSlope = distances[at + 1] - distances[at];
    const bottomSlope = distances[at + width + 1] - distances[at + width];
    const top = distances[at] + across * topSlope;
    let outX = topSlope + down * (bottomSlope - topSlope);
    let outY = distances[at + width] + across * bottomSlope - top;
    let distance = top + down * outY;
    let length = Math.sqrt(outX * outX + outY * outY);
    if (length < 1e-6) {
      outY = -1;
      length = 1;
    }
    if (x !== wantedX || y !== wantedY) {
      outX = (outX * distance) / length + wantedX - x;
      outY = (outY * distance) / length + wantedY - y;
      distance = length = Math.sqrt(outX * outX + outY * outY);
    }
    nearest.distance = distance;
    nearest.x = outX / length;
    nearest.y = outY / length;
  }
}

/** The squared distance from each pixel to the nearest that is `wanted`. Two sweeps hand the way there from neighbour to neighbour. */
function squaresTo(pixels: Uint8Array, wanted: number, width: number, height: number): Int32Array {
  const across = new Int16Array(pixels.length);
  const down = new Int16Array(pixels.length);
  const squares = new Int32Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === wanted) continue;
    across[at] = FAR_PX;
    squares[at] = FAR_PX * FAR_PX;
  }
  const learn = (at: number, dx: number, dy: number): void => {
    const x = across[at + dy * width + dx] + dx;
    const y = down[at + dy * width + dx] + dy;
    if (x * x + y * y >= squares[at]) return;
    across[at] = x;
    down[at] = y;
    squares[at] = x * x + y * y;
  };
  for (const way of [1, -1]) {
    for (let y = way > 0 ? 1 : height - 2; y >= 0 && y < height; y += way) {
      const row = y * width;
      for (let x = 0; x < width; x++) {
        if (squares[row + x] === 0) continue;
        learn(row + x, 0, -way);
        if (x > 0) learn(row + x, -1, 0);
        if (x > 0) learn(row + x, -1, -way);
        if (x < width - 1) learn(row + x, 1, -way);
      }
      for (let x = width - 2; x >= 0; x--) learn(row + x, 1, 0);
    }
  }
  return squares;
}
