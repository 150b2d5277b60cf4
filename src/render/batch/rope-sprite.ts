import { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWhole } from '../../bitmap/ranges.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { jointsOf, type Point } from '../../systems/joints/joint-state.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** What `new RopeSprite` takes. */
export interface RopeSpriteSettings {
  /** Their colour, as 0xRRGGBB. It is that of hemp if left out. */
  color?: number;
  /** How many pixels thick they are. It is 1 if left out. */
  width?: number;
}

/** Rope beyond this many pixels in all is not drawn. */
const MAX_DOTS = 16_384;
/** A slack rope is drawn hanging by no more than this share of the way between its ends. */
const MAX_SAG = 0.4;

/**
 * A batch that draws every rope of a world, round its corners, and follows them by itself. A slack rope is drawn hanging.
 * @example
 * ```ts
 * camera.world.addChild(new RopeSprite(world, { color: 0xd8c090 }));
 * ```
 */
export class RopeSprite extends SpriteBatch {
  private readonly world: World;
  private readonly half: number;

  /** The world's rules must have called `addJoints`. */
  constructor(world: World, { color = 0xd8c090, width = 1 }: RopeSpriteSettings = {}) {
    if (!jointsOf(world)) throw new Error('A RopeSprite needs addJoints. Call that in createWorld.');
    const mask = new Bitmap(requireWhole("A rope's width", width, 1, 64), width);
    mask.fillRect(0, 0, width, width);
    super({ frames: [{ mask, color }], columns: { x: new Float32Array(MAX_DOTS), y: new Float32Array(MAX_DOTS) } });
    this.world = world;
    this.half = (width - 1) / 2;
    this.canBeFollowed = false;
  }

  /** @internal */
  override beforeUpdate(): void {
    const joints = jointsOf(this.world);
    const { Velocity } = this.world;
    this.count = 0;
    for (let rope = joints?.Joint[MEMBERS].next(0); joints && rope; rope = joints.Joint[MEMBERS].next(rope)) {
      const { Joint } = joints;
      if (!Joint.rope[rope]) continue;
      const path = joints.pathOf(rope);
      for (const [end, body] of [
        [path[0], Joint.from[rope]],
        [path[path.length - 1], Joint.to[rope]],
      ] as const) {
        end[0] -= Velocity.x[body] * this.lag;
        end[1] -= Velocity.y[body] * this.lag;
      }
      const lengths = path.slice(1).map(([x, y], i) => Math.hypot(x - path[i][0], y - path[i][1]));
      const slack = Math.max(Joint.length[rope] - lengths.reduce((sum, length) => sum + length) - 0.5, 0);
      // A shallow curve of this depth is longer than its chord by the slack.
      const sag =
        path.length > 2
          ? 0
          : Math.min(Math.sqrt((3 * lengths[0] * slack) / 8), MAX_SAG * Math.abs(path[1][0] - path[0][0]));
      for (let i = 1; i < path.length; i++) this.addStretch(path[i - 1], path[i], sag);
    }
    super.beforeUpdate();
  }

  private addStretch([fromX, fromY]: Point, [toX, toY]: Point, sag: number): void {
    const { x, y } = this.state.columns;
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY) + 4 * sag, 1));
    for (let step = 0; step <= steps && this.count < MAX_DOTS; step++) {
      const share = step / steps;
      x[this.count] = fromX + (toX - fromX) * share - this.half;
      y[this.count++] = fromY + (toY - fromY) * share + 4 * sag * share * (1 - share) - this.half;
    }
  }
}
