// How far each pixel in and round a mask is from its surface, and which way is out, so that another body's point needs one
// look-up. The surface is that of the mask's own discs. With any other, two bodies would disagree about where they touch, and creep.
// A pixel is worked out when it is first asked for, since a piece that burns has a new mask every few ticks.

const BORDER_PX = 3;
/** A pixel looks this far for a disc. If it finds none, it is taken to be that far away, which is never too far. */
const SIGHT_PX = 4;
const WAYS = [0, -1, -1, 0, 1, 0, 0, 1, -1, -1, 1, -1, -1, 1, 1, 1];
/** A pixel's numbers: its distance, and the unit vector out. */
const PIXEL_LENGTH = 3;

/** A question to `measure`, and its answer. V8 would put numbers that are passed to a function on the heap. */
export class Probe {
  atX = 0.5;
  atY = 0.5;
  /** It is below 0 inside. */
  distance = 0.5;
  /** The unit vector out of the surface. */
  x = 0.5;
  y = 0.5;
}

/** The radius of the disc at a pixel of a mask: 0 if only a neighbour's covers it, and below 0 if it is empty. */
export type RadiusAt = (x: number, y: number) => number;

export class DistanceField {
  private readonly width: number;
  private readonly height: number;
  /** At the middle of each pixel. */
  private readonly numbers: Float32Array;
  /** 1 for a pixel that has its numbers, as have the three to its right and below. */
  private readonly isKnown: Uint8Array;
  private readonly radiusAt: RadiusAt;

  constructor(maskWidth: number, maskHeight: number, radiusAt: RadiusAt) {
    this.width = maskWidth + 2 * BORDER_PX;
    this.height = maskHeight + 2 * BORDER_PX;
    this.numbers = new Float32Array(PIXEL_LENGTH * this.width * this.height);
    this.isKnown = new Uint8Array(this.width * this.height);
    this.radiusAt = radiusAt;
  }

  /** For a point that is measured from the mask's top left. Past the border, it goes by the border's nearest place. */
  measure(probe: Probe): void {
    const { numbers, width, height } = this;
    const wantedX = probe.atX + (BORDER_PX - 0.5);
    const wantedY = probe.atY + (BORDER_PX - 0.5);
    const isInside = wantedX >= 0 && wantedY >= 0 && wantedX < width - 1 && wantedY < height - 1;
    const x = isInside ? wantedX : Math.max(Math.min(wantedX, width - 1.001), 0);
    const y = isInside ? wantedY : Math.max(Math.min(wantedY, height - 1.001), 0);
    const pixel = (y | 0) * width + (x | 0);
    if (this.isKnown[pixel] === 0) this.learn(x | 0, y | 0);
    const top = PIXEL_LENGTH * pixel;
    const bottom = top + PIXEL_LENGTH * width;
    // The shares of the four pixels round the point.
    const fourth = (x - (x | 0)) * (y - (y | 0));
    const second = x - (x | 0) - fourth;
    const third = y - (y | 0) - fourth;
    const first = 1 - second - third - fourth;
    let distance =
      first * numbers[top] + second * numbers[top + 3] + third * numbers[bottom] + fourth * numbers[bottom + 3];
    let outX =
      first * numbers[top + 1] + second * numbers[top + 4] + third * numbers[bottom + 1] + fourth * numbers[bottom + 4];
    let outY =
      first * numbers[top + 2] + second * numbers[top + 5] + third * numbers[bottom + 2] + fourth * numbers[bottom + 5];
    if (!isInside) {
      outX = outX * distance + wantedX - x;
      outY = outY * distance + wantedY - y;
      distance = Math.sqrt(distance * distance + (wantedX - x) * (wantedX - x) + (wantedY - y) * (wantedY - y));
    }
    const square = outX * outX + outY * outY;
    const scale = 1 / Math.sqrt(square);
    probe.distance = distance;
    probe.x = square < 1e-12 ? 0 : outX * scale;
    probe.y = square < 1e-12 ? -1 : outY * scale;
  }

  private learn(left: number, top: number): void {
    this.isKnown[top * this.width + left] = 1;
    for (let i = 0; i < 4; i++) {
      const [x, y] = [left + (i & 1) - BORDER_PX, top + (i >> 1) - BORDER_PX];
      const found = this.radiusAt(x, y) > 0 ? this.fromInside(x, y) : this.fromOutside(x, y);
      this.numbers.set(found, PIXEL_LENGTH * ((y + BORDER_PX) * this.width + x + BORDER_PX));
    }
  }

  /** A disc's middle goes by the nearest empty pixel in one of eight directions. */
  private fromInside(x: number, y: number): number[] {
    let [least, outX, outY] = [Number.POSITIVE_INFINITY, 0, 0];
    for (let way = 0; way < WAYS.length; way += 2) {
      const step = way < 8 ? 1 : Math.SQRT2;
      let steps = 1;
      while (steps * step < least && this.radiusAt(x + steps * WAYS[way], y + steps * WAYS[way + 1]) >= 0) steps++;
      if (steps * step < least) [least, outX, outY] = [steps * step, WAYS[way] / step, WAYS[way + 1] / step];
    }
    return [0.5 - least, outX, outY];
  }

  /** Every other pixel goes by the nearest disc. */
  private fromOutside(x: number, y: number): number[] {
    let [least, outX, outY] = [SIGHT_PX - 0.5, 0, 0];
    for (let dy = -SIGHT_PX; dy <= SIGHT_PX; dy++) {
      for (let dx = -SIGHT_PX; dx <= SIGHT_PX; dx++) {
        const radius = this.radiusAt(x - dx, y - dy);
        const length = Math.sqrt(dx * dx + dy * dy);
        if (radius > 0 && length - radius < least) [least, outX, outY] = [length - radius, dx / length, dy / length];
      }
    }
    return [least, outX, outY];
  }
}
