// How far each pixel in and round a mask is from its surface, and which way is out, so that another body's point needs one
// look-up. The surface is that of the mask's own discs. With any other, two bodies would disagree about where they touch, and creep.

const BORDER_PX = 3;
const FAR_PX = 16_000;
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

  constructor(maskWidth: number, maskHeight: number, radiusAt: RadiusAt) {
    const [width, height] = [maskWidth + 2 * BORDER_PX, maskHeight + 2 * BORDER_PX];
    const radii = new Float32Array(width * height).fill(-1);
    const kinds = new Set([-1]);
    for (let y = 0; y < maskHeight; y++) {
      for (let x = 0, at = (y + BORDER_PX) * width + BORDER_PX; x < maskWidth; x++, at++) {
        radii[at] = radiusAt(x, y);
        if (radii[at] > 0 && radii[at] !== radii[at - 1]) kinds.add(radii[at]);
      }
    }
    const numbers = new Float32Array(PIXEL_LENGTH * radii.length).fill(FAR_PX);
    // A disc's middle goes by the nearest empty pixel, and every other pixel by the nearest disc.
    for (const radius of kinds) {
      const { across, down, squares } = waysTo(radii, radius, width, height);
      for (let at = 0; at < radii.length; at++) {
        if (radii[at] > 0 !== radius < 0) continue;
        const length = Math.sqrt(squares[at]);
        const distance = radius < 0 ? 0.5 - length : length - radius;
        if (distance >= numbers[PIXEL_LENGTH * at]) continue;
        numbers[PIXEL_LENGTH * at] = distance;
        numbers[PIXEL_LENGTH * at + 1] = (radius < 0 ? across[at] : -across[at]) / length;
        numbers[PIXEL_LENGTH * at + 2] = (radius < 0 ? down[at] : -down[at]) / length;
      }
    }
    this.width = width;
    this.height = height;
    this.numbers = numbers;
  }

  /** For a point that is measured from the mask's top left. Past the border, it goes by the border's nearest place. */
  measure(probe: Probe): void {
    const { numbers, width, height } = this;
    const wantedX = probe.atX + (BORDER_PX - 0.5);
    const wantedY = probe.atY + (BORDER_PX - 0.5);
    const isInside = wantedX >= 0 && wantedY >= 0 && wantedX < width - 1 && wantedY < height - 1;
    const x = isInside ? wantedX : Math.max(Math.min(wantedX, width - 1.001), 0);
    const y = isInside ? wantedY : Math.max(Math.min(wantedY, height - 1.001), 0);
    const top = PIXEL_LENGTH * ((y | 0) * width + (x | 0));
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
      distance = Math.sqrt(outX * outX + outY * outY);
    }
    const square = outX * outX + outY * outY;
    const scale = 1 / Math.sqrt(square);
    probe.distance = distance;
    probe.x = square < 1e-12 ? 0 : outX * scale;
    probe.y = square < 1e-12 ? -1 : outY * scale;
  }
}

/** The way from each pixel to the nearest that is `wanted`, and its square. Two sweeps hand it from neighbour to neighbour. */
function waysTo(pixels: Float32Array, wanted: number, width: number, height: number) {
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
  return { across, down, squares };
}
