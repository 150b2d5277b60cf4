// Working memory: where each rigid body is and how it moves, by entity id. Id 0 stands for the ground, which never moves.
// Places are measured from the ground's top left, and speeds as the ground sees them. Angles are in radians.
import type { World } from '../../ecs/world.ts';
import { maskOf } from '../collision/targets.ts';
import type { RigidState } from './component.ts';
import { Outline } from './outline.ts';

export const RADIANS_PER_DEGREE: number = Math.PI / 180;
/** A body has this many numbers in `motion`, side by side since the solver reads them together. */
export const MOTION_LENGTH = 8;
/** Its speeds, how far it has gone and turned in this tick, and 1 over its mass and its inertia. */
export const SPEED_X = 0;
export const SPEED_Y = 1;
export const SPIN = 2;
export const GONE_X = 3;
export const GONE_Y = 4;
export const TURNED = 5;
export const LIGHTNESS = 6;
export const SPIN_LIGHTNESS = 7;

const QUARTER_COSINES = /* @__PURE__ */ Float64Array.of(1, 0, -1, 0);

export class Poses {
  readonly outlines: Outline[];
  /** The centre of mass. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly cos: Float64Array;
  readonly sin: Float64Array;
  /** The left, top, right and bottom of the box round each, from its centre of mass. */
  readonly extents: Float64Array;
  readonly motion: Float64Array;
  /** What its three speeds gain in this tick, from gravity, liquids and loads. */
  readonly gains: Float64Array;
  /**
   * For finding touches, ten numbers each: its x and y; its cosine and sine; how far it would go and turn; its share of the
   * margin between two; and how far its mask reaches across and down. A disc does not turn.
   */
  readonly sweeps: Float64Array;
  /** The outline of a body that has no sprite. */
  outlineOfPiece: (entity: number) => Outline | undefined = () => undefined;
  private readonly world: World;
  private readonly Rigid: RigidState;
  private readonly byFrame: Outline[] = [];
  /** The angle that `cos`, `sin` and `extents` were worked out for. */
  private readonly angles: Float64Array;

  constructor(world: World, Rigid: RigidState) {
    const ids = world.registry.capacity + 1;
    this.world = world;
    this.Rigid = Rigid;
    this.outlines = new Array(ids).fill(undefined);
    this.x = new Float64Array(ids);
    this.y = new Float64Array(ids);
    this.cos = new Float64Array(ids).fill(1, 0, 1);
    this.sin = new Float64Array(ids);
    this.angles = new Float64Array(ids);
    this.extents = new Float64Array(4 * ids);
    this.motion = new Float64Array(MOTION_LENGTH * ids);
    this.gains = new Float64Array(3 * ids);
    this.sweeps = new Float64Array(10 * ids);
  }

  outlineOf(entity: number): Outline {
    const { Sprite, masks } = this.world;
    if (Sprite.has[entity]) {
      const frame = Sprite.frame[entity];
      this.byFrame[frame] ??= new Outline(maskOf(masks, frame));
      return this.byFrame[frame];
    }
    const outline = this.outlineOfPiece(entity);
    if (outline) return outline;
    throw new Error(`Entity ${entity} is a rigid body, so it needs Position, Velocity and Sprite. Spawn it with them.`);
  }

  /** Reads a body's place from the world, measured from (left, top) of the field. It returns the body's outline. */
  place(entity: number, left: number, top: number): Outline {
    const { Position } = this.world;
    const outline = this.outlineOf(entity);
    const angle = this.Rigid.angle[entity];
    this.x[entity] = Position.x[entity] - left + outline.centreX;
    this.y[entity] = Position.y[entity] - top + outline.centreY;
    if (this.outlines[entity] !== outline || this.angles[entity] !== angle) this.turn(entity, outline, angle);
    return outline;
  }

  private turn(entity: number, outline: Outline, angle: number): void {
    const { extents } = this;
    const { mask, centreX, centreY, radius } = outline;
    // Whole quarter turns are exact, and a short series does for the rest.
    const quarters = Math.floor(angle / 90 + 0.5);
    const rest = (angle - 90 * quarters) * RADIANS_PER_DEGREE;
    const quarterCos = QUARTER_COSINES[quarters & 3];
    const quarterSin = QUARTER_COSINES[(quarters + 3) & 3];
    const cos = quarterCos * smallCos(rest) - quarterSin * smallSin(rest);
    const sin = quarterSin * smallCos(rest) + quarterCos * smallSin(rest);
    this.outlines[entity] = outline;
    this.angles[entity] = angle;
    this.cos[entity] = cos;
    this.sin[entity] = sin;
    const offX = mask.width / 2 - centreX;
    const offY = mask.height / 2 - centreY;
    const middleX = cos * offX - sin * offY;
    const middleY = sin * offX + cos * offY;
    const halfX = (Math.abs(cos) * mask.width + Math.abs(sin) * mask.height) / 2;
    const halfY = (Math.abs(sin) * mask.width + Math.abs(cos) * mask.height) / 2;
    extents[4 * entity] = Math.max(middleX - halfX, -radius);
    extents[4 * entity + 1] = Math.max(middleY - halfY, -radius);
    extents[4 * entity + 2] = Math.min(middleX + halfX, radius);
    extents[4 * entity + 3] = Math.min(middleY + halfY, radius);
  }
}

/** The sine and cosine of up to a quarter turn. */
export function smallSin(angle: number): number {
  const square = angle * angle;
  return angle * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square * (1 / 362_880)))));
}

export function smallCos(angle: number): number {
  const square = angle * angle;
  return 1 - square * (1 / 2 - square * (1 / 24 - square * (1 / 720 - square * (1 / 40_320))));
}
