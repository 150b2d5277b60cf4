// A mask as a rigid body: its mass, and the points at which it touches things. Each point is a small disc. Where the mask
// is thick the discs lie a pixel inside it, so that a wall of one pixel is still on the right side of one that is pressed in.
import { cosDegrees, sinDegrees } from '../../bitmap/angles.ts';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { DistanceField, type Probe, type RadiusAt } from './distance-field.ts';

/** Each point is an x and a y from the centre of mass, and a radius. */
export const POINT_LENGTH = 3;
const THICK_RADIUS_PX = 1.5;
const THIN_RADIUS_PX = 0.5;
/** A narrower mask would be left with too little to stand on, were its points drawn in. */
const MIN_THICK_PX = 5;
/** How far apart points may be along an edge: against the ground's pixels, and against another body's field. */
const SPACING_PX = 2;
const CORNER_SPACING_PX = 8;
/** Along a straight edge, this many of a pixel's eight neighbours are outside. */
const OPEN_ON_AN_EDGE = 3;

type Test = (x: number, y: number) => boolean;
type Candidate = { x: number; y: number; radius: number; open: number };

export class Outline {
  readonly mask: Bitmap;
  readonly area: number;
  /** The centre of mass, from the mask's top left. */
  readonly centreX: number;
  readonly centreY: number;
  /** Half the mask's width and height. */
  readonly halfX: number;
  readonly halfY: number;
  /** The sum of its pixels' weights. */
  readonly weight: number;
  /** Its inertia for each unit of mass. */
  readonly gyration: number;
  /** How far it reaches from the centre of mass. */
  readonly radius: number;
  /** A disc rolls as a true circle, and not as the polygon that its pixels are. Its points do not turn. */
  readonly isRound: boolean;
  /** All its points, and the fewer that are enough against a body, whose own corners do the rest. */
  readonly points: Float64Array;
  readonly corners: Float64Array;
  private readonly radiusAt: RadiusAt;
  /** It is made when another body first comes near. */
  private field: DistanceField | undefined;

  /** A piece has a code for each pixel of its mask, and a weight for each code. Otherwise each pixel weighs 1. */
  constructor(mask: Bitmap, codes?: Uint8Array, weights?: Float64Array) {
    const { spans } = mask;
    let area = 0;
    let mass = 0;
    let sumX = 0;
    let sumY = 0;
    let squares = 0;
    for (let i = 0; i < spans.length; i += 3) {
      for (let x = spans[i + 1], y = spans[i]; x < spans[i + 2]; x++, area++) {
        const weight = codes && weights ? weights[codes[y * mask.width + x]] : 1;
        mass += weight;
        sumX += weight * x;
        sumY += weight * y;
        squares += weight * (x * x + y * y);
      }
    }
    if (area === 0) throw new RangeError('The mask of a rigid body needs at least one solid pixel.');
    const [meanX, meanY] = [sumX / mass, sumY / mass];
    this.mask = mask;
    this.area = area;
    this.weight = mass;
    this.halfX = mask.width / 2;
    this.halfY = mask.height / 2;
    this.centreX = meanX + 0.5;
    this.centreY = meanY + 0.5;
    // A pixel is a square, whose own inertia is a sixth.
    this.gyration = squares / mass - meanX * meanX - meanY * meanY + 1 / 6;
    let furthest = 0;
    for (let i = 0; i < spans.length; i += 3) {
      const across = Math.max(Math.abs(spans[i + 1] - meanX), Math.abs(spans[i + 2] - 1 - meanX));
      furthest = Math.max(furthest, across * across + (spans[i] - meanY) * (spans[i] - meanY));
    }
    this.isRound = mask.width * mask.height === 1 || isDisc(mask, meanX, meanY, Math.sqrt(furthest));
    this.radius = this.isRound ? mask.width / 2 : Math.sqrt(furthest) + 0.75;
    const { candidates, radiusAt } = discsOf(mask);
    this.radiusAt = radiusAt;
    [this.points, this.corners] = this.isRound ? ringOf(this.radius) : pointsOf(mask, candidates, meanX, meanY);
  }

  /** For a point that is measured from the mask's top left. */
  measure(probe: Probe): void {
    if (this.isRound) this.measureDisc(probe);
    else {
      this.field ??= new DistanceField(this.mask.width, this.mask.height, this.radiusAt);
      this.field.measure(probe);
    }
  }

  private measureDisc(probe: Probe): void {
    const x = probe.atX - this.centreX;
    const y = probe.atY - this.centreY;
    const length = Math.sqrt(x * x + y * y);
    probe.distance = length - this.radius;
    probe.x = length > 0 ? x / length : 0;
    probe.y = length > 0 ? y / length : -1;
  }
}

/** Whether a mask has all the pixels within its furthest one's distance of its middle. */
function isDisc(mask: Bitmap, meanX: number, meanY: number, furthest: number): boolean {
  const { width, height } = mask;
  const isCentred = Math.abs(2 * meanX + 1 - width) + Math.abs(2 * meanY + 1 - height) < 0.01;
  if (width !== height || width < 4 || !isCentred || furthest > width / 2 + 0.25 || mask.get(0, 0)) return false;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const distance = Math.sqrt((x - meanX) * (x - meanX) + (y - meanY) * (y - meanY));
      if (distance < furthest - 0.5 && !mask.get(x, y)) return false;
    }
  }
  return true;
}

function ringOf(radius: number): Float64Array[] {
  const reach = radius - THICK_RADIUS_PX;
  if (reach < 0) return Array(2).fill(Float64Array.of(0, 0, radius));
  const count = 4 * Math.max(Math.ceil((Math.PI * reach) / (2 * SPACING_PX)), 2);
  const angles = Array.from({ length: count }, (_, i) => (360 * i) / count);
  const ring = Float64Array.from(
    angles.flatMap((a) => [reach * cosDegrees(a), reach * sinDegrees(a), THICK_RADIUS_PX]),
  );
  return [ring, ring];
}

/** The discs that make up a mask, and those of them that are at its surface. */
function discsOf(mask: Bitmap): { candidates: Candidate[]; radiusAt: RadiusAt } {
  const { width, height } = mask;
  const stride = width + 2;
  // With a border of one pixel, so that every pixel has eight neighbours.
  const solid = new Uint8Array(stride * (height + 2));
  const { spans } = mask;
  for (let i = 0; i < spans.length; i += 3) {
    const row = (spans[i] + 1) * stride + 1;
    solid.fill(1, row + spans[i + 1], row + spans[i + 2]);
  }
  const solids = countAround(solid, stride);
  const core = new Uint8Array(solid.length);
  if (Math.min(width, height) >= MIN_THICK_PX) for (let at = 0; at < core.length; at++) core[at] = +(solids[at] === 9);
  const cores = countAround(core, stride);
  const radiusOf = (at: number): number =>
    core[at] ? THICK_RADIUS_PX : !solid[at] ? -1 : cores[at] === 0 ? THIN_RADIUS_PX : 0;
  const candidates: Candidate[] = [];
  for (let at = 0; at < solid.length; at++) {
    if (solid[at] === 0 || cores[at] === 9) continue;
    const [radius, open] = [radiusOf(at), 9 - (core[at] ? cores[at] : solids[at])];
    if (radius > 0 && open > 0) candidates.push({ x: (at % stride) - 1, y: Math.floor(at / stride) - 1, radius, open });
  }
  const radiusAt: RadiusAt = (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height ? -1 : radiusOf((y + 1) * stride + x + 1);
  return { candidates, radiusAt };
}

/** For each pixel of a plane but its border: the sum of it and its eight neighbours. */
function countAround(plane: Uint8Array, stride: number): Uint8Array {
  const counts = new Uint8Array(plane.length);
  for (let at = stride, before = 0, here = 0; at < plane.length - stride - 1; at++) {
    const after = plane[at + 1 - stride] + plane[at + 1] + plane[at + 1 + stride];
    counts[at] = before + here + after;
    before = here;
    here = after;
  }
  return counts;
}

function pointsOf(mask: Bitmap, candidates: Candidate[], meanX: number, meanY: number): Float64Array[] {
  // The sharpest corners go first. The sort is stable, so its result is the same in every engine.
  candidates.sort((a, b) => b.open - a.open);
  const points = thinOut(candidates, mask, ({ radius }) => (radius === THIN_RADIUS_PX ? 1 : SPACING_PX));
  const isOnThinEdge: Test = (x, y) =>
    (mask.get(x - 1, y) && mask.get(x + 1, y)) || (mask.get(x, y - 1) && mask.get(x, y + 1));
  const corners = thinOut(points, mask, ({ x, y, radius, open }) => {
    const isCorner = radius === THIN_RADIUS_PX ? !isOnThinEdge(x, y) : open > OPEN_ON_AN_EDGE;
    return isCorner ? 1 : radius === THIN_RADIUS_PX ? SPACING_PX : CORNER_SPACING_PX;
  });
  return [points, corners].map((list) =>
    Float64Array.from(list.flatMap(({ x, y, radius }) => [x - meanX, y - meanY, radius])),
  );
}

/** Keeps each candidate that has no earlier one within its spacing, across and down. */
function thinOut(candidates: Candidate[], mask: Bitmap, spacingOf: (candidate: Candidate) => number): Candidate[] {
  const stride = mask.width + 2 * CORNER_SPACING_PX;
  const taken = new Uint8Array(stride * (mask.height + 2 * CORNER_SPACING_PX));
  return candidates.filter((candidate) => {
    const reach = spacingOf(candidate) - 1;
    const at = (candidate.y + CORNER_SPACING_PX) * stride + candidate.x + CORNER_SPACING_PX;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) if (taken[at + down * stride + across]) return false;
    }
    taken[at] = 1;
    return true;
  });
}
