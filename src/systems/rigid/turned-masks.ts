// The pixels of each rigid body as it lies, for whatever goes by masks: shots, questions, walkers and bouncers.
import { Bitmap } from '../../bitmap/bitmap.ts';
import { MAX_SIDE_PX, SOLID } from '../../bitmap/raster.ts';
import type { PlacedMask } from '../bodies/body-state.ts';
import type { Outline } from './outline.ts';
import type { Poses } from './poses.ts';

/** A bitmap's sides are multiples of this, so that it serves for many angles. */
const SIDE_STEP_PX = 8;

interface Turned extends PlacedMask {
  bitmap: Bitmap;
  x: number;
  y: number;
  isDrawn: boolean;
  /** What it was framed for. */
  outline: Outline | undefined;
  readonly pose: Float64Array;
}

export class TurnedMasks {
  private readonly poses: Poses;
  private readonly known: Turned[] = [];

  constructor(poses: Poses) {
    this.poses = poses;
  }

  /** For a body that has just been placed from (left, top) of the field. Its pixels are not drawn until `fill`. */
  frame(entity: number, left: number, top: number): PlacedMask {
    const { poses } = this;
    const outline = poses.outlines[entity];
    const x = poses.x[entity] + left;
    const y = poses.y[entity] + top;
    const cos = outline.isRound ? 1 : poses.cos[entity];
    const sin = outline.isRound ? 0 : poses.sin[entity];
    this.known[entity] ??= {
      entity,
      bitmap: new Bitmap(1, 1),
      x: 0,
      y: 0,
      isDrawn: false,
      outline: undefined,
      pose: new Float64Array(4),
    };
    const turned = this.known[entity];
    const { pose } = turned;
    if (turned.outline === outline && pose[0] === x && pose[1] === y && pose[2] === cos && pose[3] === sin)
      return turned;
    turned.outline = outline;
    turned.isDrawn = false;
    pose[0] = x;
    pose[1] = y;
    pose[2] = cos;
    pose[3] = sin;
    turned.x = Math.floor(x + poses.extents[4 * entity]) | 0;
    turned.y = Math.floor(y + poses.extents[4 * entity + 1]) | 0;
    const width = sideFor(x + poses.extents[4 * entity + 2] - turned.x);
    const height = sideFor(y + poses.extents[4 * entity + 3] - turned.y);
    // Its size must follow from the pose alone, since collision looks at boxes.
    if (turned.bitmap.width !== width || turned.bitmap.height !== height) turned.bitmap = new Bitmap(width, height);
    return turned;
  }

  /** Draws a body as it was last framed, unless that has been done. */
  fill(entity: number): void {
    const turned = this.known[entity];
    if (!turned?.outline || turned.isDrawn) return;
    const [x, y, cos, sin] = turned.pose;
    turned.isDrawn = true;
    draw(turned.bitmap, turned.outline, turned.x + 0.5 - x, turned.y + 0.5 - y, cos, sin);
  }
}

function sideFor(length: number): number {
  return Math.min(SIDE_STEP_PX * Math.ceil((length + 1) / SIDE_STEP_PX), MAX_SIDE_PX);
}

/** Each pixel takes what is under its middle. The first one's is at (fromX, fromY) from the centre of mass. */
function draw(
  bitmap: Bitmap,
  { mask, centreX, centreY }: Outline,
  fromX: number,
  fromY: number,
  cos: number,
  sin: number,
): void {
  const { pixels, stride, width } = bitmap;
  for (let y = 0; y < bitmap.height; y++) {
    const startX = centreX + cos * fromX + sin * (fromY + y);
    const startY = centreY - sin * fromX + cos * (fromY + y);
    for (let x = 0; x < width; x++) {
      const value = mask.get(startX + cos * x, startY - sin * x) ? SOLID : 0;
      if (pixels[y * stride + x] !== value) bitmap.writeSpan(y, x, x + 1, value);
    }
  }
}
