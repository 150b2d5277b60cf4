// What a liquid does to a rigid body. The liquid stays in the terrain behind the body, so it is read at patches of the body.
import type { Terrain } from '../../terrain/terrain.ts';
import type { Wading } from '../bodies/wading.ts';
import type { Outline } from './outline.ts';
import { LIGHTNESS, MOTION_LENGTH, type Poses, SPEED_X, SPEED_Y, SPIN, SPIN_LIGHTNESS } from './poses.ts';

/** The share of its speed through the liquid that a body of the same density loses in a tick, and more for each pixel a tick. */
const DRAG = 0.06;
const DRAG_PER_SPEED = 0.015;
const MAX_DRAG = 0.5;
/** A very light body rises no faster than one that is lighter than the liquid by this factor. */
const MAX_LIFT = 5;

/** The x and y of each patch from the centre of mass, and its pixels; and how high a patch is. */
type Patches = { list: Float64Array; side: number };

export class Floating {
  private readonly poses: Poses;
  private readonly terrain: Terrain;
  private readonly wading: Wading;
  /** By code. It is 0 for all but liquids. */
  private readonly densities = new Float64Array(256);
  private readonly patches = new WeakMap<Outline, Patches>();

  constructor(poses: Poses, terrain: Terrain, wading: Wading) {
    const { grid } = terrain;
    this.poses = poses;
    this.terrain = terrain;
    this.wading = wading;
    for (let code = grid.liquidFrom; code < grid.solidFrom; code++)
      this.densities[code] = grid.materialOf(code)?.density ?? 0;
  }

  float(entity: number, gravity: number): void {
    const { poses, densities, terrain } = this;
    const { grid, x: left, y: upper } = terrain;
    const { motion, gains } = poses;
    const { list, side } = this.patchesOf(poses.outlines[entity]);
    const [cos, sin] = [poses.cos[entity], poses.sin[entity]];
    const { hasCurrents } = this.wading;
    // The weight of the liquid in its place, and what that gains for each pixel that it sinks, with their moments.
    let [displaced, moment, spring, twist, flow] = [0, 0, 0, 0, 0];
    for (let i = 0; i < list.length; i += 3) {
      const armX = cos * list[i] - sin * list[i + 1];
      const x = poses.x[entity] + armX;
      const top = poses.y[entity] + sin * list[i] + cos * list[i + 1] - side / 2;
      const width = list[i + 2] / side;
      let depth = 0;
      // Parts of pixels count, or a raft would never find its level.
      for (let y = Math.floor(top); y < top + side; y++) {
        depth += densities[grid.codeAt(x, y)] * (Math.min(y + 1, top + side) - Math.max(y, top));
      }
      if (depth === 0) continue;
      const gain = width * Math.max(densities[grid.codeAt(x, top + side)] - densities[grid.codeAt(x, top)], 0);
      displaced += width * depth;
      moment += width * depth * armX;
      spring += gain;
      twist += gain * armX * armX;
      if (hasCurrents) flow += width * depth * terrain.currentAt(left + x, upper + top + side - 0.5);
    }
    if (displaced === 0) return;
    const at = MOTION_LENGTH * entity;
    const share = displaced * motion[at + LIGHTNESS];
    const lift = gravity * Math.min(MAX_LIFT / share, 1);
    const [throughX, throughY] = [motion[at + SPEED_X] - flow / displaced, motion[at + SPEED_Y]];
    this.wading.stir(...this.boxOf(entity), motion[at + SPEED_X], throughY);
    const speed = Math.sqrt(throughX * throughX + throughY * throughY);
    const drag = Math.min(share * (DRAG + DRAG_PER_SPEED * speed), MAX_DRAG);
    motion[at + SPEED_X] -= drag * throughX;
    motion[at + SPEED_Y] -= drag * throughY;
    motion[at + SPIN] *= 1 - drag;
    const stiffness = gravity * spring * motion[at + LIGHTNESS];
    gains[3 * entity + 1] = eased(gains[3 * entity + 1] - lift * share, stiffness, motion[at + SPEED_Y]);
    if (poses.outlines[entity].isRound) return;
    const turn = gains[3 * entity + 2] - lift * moment * motion[at + SPIN_LIGHTNESS];
    gains[3 * entity + 2] = eased(turn, gravity * twist * motion[at + SPIN_LIGHTNESS], motion[at + SPIN]);
  }

  /** Whether a current pulls at a body that has been placed. */
  isInCurrent(entity: number): boolean {
    return this.wading.currentOn(...this.boxOf(entity)) !== 0;
  }

  /** In the field. */
  private boxOf(entity: number): [x: number, y: number, width: number, height: number] {
    const { terrain, poses } = this;
    const [left, top, right, bottom] = poses.extents.subarray(4 * entity, 4 * entity + 4);
    return [terrain.x + poses.x[entity] + left, terrain.y + poses.y[entity] + top, right - left, bottom - top];
  }

  private patchesOf(outline: Outline): Patches {
    const patches = this.patches.get(outline) ?? divide(outline);
    this.patches.set(outline, patches);
    return patches;
  }
}

function divide({ mask, area, centreX, centreY }: Outline): Patches {
  const side = Math.max(Math.min(Math.round(Math.sqrt(area) / 4), mask.width, mask.height), 1);
  const wide = Math.ceil(mask.width / side);
  const sums = new Float64Array(3 * wide * Math.ceil(mask.height / side));
  const { spans } = mask;
  for (let i = 0; i < spans.length; i += 3) {
    for (let x = spans[i + 1], y = spans[i]; x < spans[i + 2]; x++) {
      const at = 3 * (Math.floor(y / side) * wide + Math.floor(x / side));
      sums[at] += x + 0.5 - centreX;
      sums[at + 1] += y + 0.5 - centreY;
      sums[at + 2]++;
    }
  }
  const list: number[] = [];
  for (let at = 0; at < sums.length; at += 3) {
    if (sums[at + 2] > 0) list.push(sums[at] / sums[at + 2], sums[at + 1] / sums[at + 2], sums[at + 2]);
  }
  return { list: Float64Array.from(list), side };
}

/** What a speed gains from a spring as that will be at the end of the tick. As it is now, it would toss a light body for ever. */
function eased(gain: number, stiffness: number, speed: number): number {
  return (gain - stiffness * speed) / (1 + stiffness);
}
