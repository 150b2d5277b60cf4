// A blast: a circle of removal that keeps count, what it throws, and the scorch round it.
import { requireRadius, writeCircle } from '../../bitmap/shapes.ts';
import { isRemovedBy } from '../materials.ts';
import { scatter } from '../scatter.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { brighten, SCORCHES } from '../storage/palette.ts';
import type { MatterPicture } from '../storage/picture.ts';
import type { MatterWriter } from './writer.ts';

/**
 * A pixel that has left a terrain, for a view to throw as a particle.
 * @see {@link Blast}
 */
export interface Debris<Name extends string = string> {
  /** `x` and `y` are where it was in the field. */
  x: number;
  y: number;
  /** Its colour, as 0xRRGGBB. */
  color: number;
  /** What it was made of. */
  material: Name;
}

/** What a terrain's `blast` takes besides its circle and its power. */
export interface BlastSettings {
  /** How many pixels deep the solids round the crater are darkened. It is 0 if left out. */
  readonly scorch?: number;
  /** The most pixels to list as debris. It is 32 if left out. */
  readonly debris?: number;
  /** False removes liquids, powders and gases too, in place of throwing the first two. */
  readonly throws?: boolean;
}

/**
 * What a terrain's `blast` has removed.
 * @example
 * ```ts
 * const { counts, debris } = terrain.blast(x, y, 24, 2, { scorch: 3 });
 * const points = 10 * counts.earth;
 * for (const { x, y, color } of debris) world.events.emit('debris', x, y, color);
 * ```
 */
export interface Blast<Name extends string = string> {
  /** `removed` is how many pixels went in all, and `counts` how many of each material. */
  removed: number;
  counts: Record<Name, number>;
  /** How many pixels it has thrown, which are not among those. */
  thrown: number;
  /** A fair sample of the removed ones. */
  debris: Debris<Name>[];
}

const DEFAULT_DEBRIS = 32;
/** The speed at which a blast throws, for the square root of its radius. What it throws then rises about twice that radius. */
const THROW_SPEED = 0.9;

/** Positions are the terrain's own, in the report too. */
export function blast(
  grid: MatterGrid,
  writer: MatterWriter,
  [x, y, radius]: readonly number[],
  power: number,
  { scorch = 0, debris: wanted = DEFAULT_DEBRIS, throws = true }: BlastSettings,
): Blast {
  requireRadius(radius);
  if (!(scorch >= 0 && Number.isFinite(scorch))) throw new RangeError(`A scorch must be 0 or more, not ${scorch}.`);
  const before = grid.totals.slice();
  const debris: Debris[] = [];
  let seen = 0;
  // Each pixel replaces an earlier one with just the chance that gives all of them the same.
  const sample = (pixelX: number, pixelY: number, code: number): void => {
    const slot = ++seen <= wanted ? seen - 1 : scatter(pixelX, pixelY) % seen;
    if (slot < wanted) debris[slot] = debrisOf(grid, pixelX, pixelY, code, grid.paintAt(pixelY * grid.stride + pixelX));
  };
  const canThrow = throws && grid.spray.code.length > 0;
  const removed = writeCircle(writer.loadPower(power, canThrow ? grid.fixedFrom : 1).listen(sample), x, y, radius, 0);
  const thrown = canThrow ? throwOut(grid, x, y, radius, power) : 0;
  if (scorch > 0) scorchRim(grid, x, y, radius, scorch);
  const counts = Object.fromEntries(grid.materials.map(({ name }, i) => [name, before[i + 1] - grid.totals[i + 1]]));
  return { removed, counts, thrown, debris };
}

export function debrisOf(grid: MatterGrid, x: number, y: number, code: number, paint: number): Debris {
  return { x, y, color: grid.colorOf(code, paint), material: grid.materialOf(code)?.name as string };
}

/** What is under the middle is thrown up too, as ground or deep water would send it back. With no room left, a pixel stays. */
function throwOut(grid: MatterGrid, centreX: number, centreY: number, radius: number, power: number): number {
  const { pixels, spray, liquidFrom, fixedFrom, bankShift, materials } = grid;
  const fastest = THROW_SPEED * Math.sqrt(radius);
  const writeSpan = (y: number, from: number, to: number): number => {
    const [left, right, before] = [Math.max(from, 0), Math.min(to, grid.width), spray.count];
    for (let x = left, at = y * grid.stride + left; x < right && spray.room > 0; x++, at++) {
      const code = pixels[at];
      if (code < liquidFrom || code >= fixedFrom || !isRemovedBy(power, materials[(code >> bankShift) - 1])) continue;
      const bits = scatter(x, y, before);
      const speed = fastest * (0.35 + (bits & 255) / 320);
      const across = (x - centreX) / (radius + 1) + (((bits >>> 8) & 255) - 127.5) / 640;
      spray.add(x + 0.5, y + 0.5, 0.8 * speed * across, -speed * (1.1 - 0.4 * across * across), code);
      pixels[at] = 0;
    }
    if (spray.count > before) grid.touch(left, y, right, y + 1, false);
    return spray.count - before;
  };
  return writeCircle({ height: grid.height, writeSpan }, centreX, centreY, radius, 0);
}

/** Deep at the crater's edge, and thinning out to specks. No pixel is ever made lighter. */
function scorchRim(grid: MatterGrid, centreX: number, centreY: number, radius: number, depth: number): void {
  const { pixels, palette, solidFrom } = grid;
  const writeSpan = (y: number, from: number, to: number): number => {
    const [left, right] = [Math.max(from, 0), Math.min(to, grid.width)];
    let changed = 0;
    for (let x = left, at = y * grid.stride + left; x < right; x++, at++) {
      if (pixels[at] < solidFrom) continue;
      const dx = x - centreX;
      const dy = y - centreY;
      const outwards = Math.abs(Math.sqrt(dx * dx + dy * dy) - radius) / depth + (scatter(x, y) & 255) / 512;
      if (palette.isPainted(pixels[at])) {
        if (outwards <= 1.15) scorchPaint(grid.picture, at, outwards < 0.65 ? 2 : 1);
        continue;
      }
      const light = palette.scorchOf(palette.owners[pixels[at] >> grid.bankShift]);
      if (outwards > 1.15 || light === 0 || pixels[at] === light + 1) continue;
      pixels[at] = outwards < 0.65 ? light + 1 : light;
      changed++;
    }
    if (changed > 0) grid.touch(left, y, right, y + 1, false);
    return changed;
  };
  writeCircle({ height: grid.height, writeSpan }, centreX, centreY, radius + depth, 0);
}

/** A paint remembers its depth of scorch, so that no number of blasts turns it black. */
function scorchPaint(picture: MatterPicture, at: number, depth: number): void {
  const paint = picture.open()[at];
  const before = 255 - (paint >>> 24);
  if (before >= depth) return;
  const share = Math.round((256 * SCORCHES[depth - 1]) / (before === 0 ? 256 : SCORCHES[before - 1]));
  picture.set(at, ((255 - depth) << 24) | brighten(paint, share));
}
