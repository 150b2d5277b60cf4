import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';
import { BatchCanvasWay } from './batch-canvas-way.ts';
import { BatchWebglWay } from './batch-webgl-way.ts';
import { TwoWayContainer, type Way } from './two-way-container.ts';

/** A value for each sprite. The batch reads these very arrays; pass subarrays to draw a part of longer ones. */
export interface SpriteColumns {
  x: Float32Array;
  y: Float32Array;
  /** An index in `frames`. */
  frame: Uint8Array;
  /** 0 hides a sprite. */
  visible?: Uint8Array;
  /** Pixels a tick, for `lag`. */
  speedX?: Float32Array;
  speedY?: Float32Array;
}

export interface SpriteFrame {
  mask: Bitmap;
  /** 0xRRGGBB. */
  color: number;
}

export interface BatchSettings {
  columns: SpriteColumns;
  frames: readonly SpriteFrame[];
  /** Sprites are clipped to this box. */
  width: number;
  height: number;
  /** Columns that never change, and so are uploaded only once. */
  constant?: readonly (keyof SpriteColumns)[];
}

const MAX_FRAMES = 256;
const MAX_SPRITES = 2048 * 2048;

/** Unrotated, one-colour sprites at whole pixels, later ones on top, drawn straight from columns in one draw call. */
export class SpriteBatch extends TwoWayContainer<Way> {
  /** How many sprites are drawn, from the first on. */
  count: number;
  /** Draws each sprite where it was this fraction of a tick ago, for smooth motion on a fast screen. */
  lag = 0;
  /** @internal */
  readonly settings: BatchSettings;

  constructor(settings: BatchSettings) {
    super(settings.width, settings.height);
    const { columns, frames } = settings;
    this.count = columns.x.length;
    if (frames.length < 1 || frames.length > MAX_FRAMES) {
      throw new RangeError(`A sprite batch takes 1 to ${MAX_FRAMES} frames, not ${frames.length}.`);
    }
    if (this.count > MAX_SPRITES) throw new RangeError(`A batch holds ${MAX_SPRITES} sprites at most. Use several.`);
    for (const [name, column] of Object.entries(columns)) {
      if (column.length === this.count) continue;
      throw new RangeError(`Column "${name}" has ${column.length} values and "x" has ${this.count}. Make them equal.`);
    }
    this.settings = settings;
  }

  /** Every single entity of a world that has a Sprite. `colors` gives one for each of the world's masks, or for all. */
  static ofEntities(world: World, colors: number | readonly number[] = 0xffffff): SpriteBatch {
    const { Position, Velocity, Sprite, width, height } = world;
    const { length } = Sprite.has;
    const columns = {
      x: Position.x.subarray(0, length),
      y: Position.y.subarray(0, length),
      frame: Sprite.frame.subarray(0, length),
      speedX: Velocity.x.subarray(0, length),
      speedY: Velocity.y.subarray(0, length),
      visible: Sprite.has,
    };
    const frames = world.masks.map((mask, i) => ({
      mask,
      color: typeof colors === 'number' ? colors : (colors[i] ?? 0xffffff),
    }));
    return new SpriteBatch({ columns, frames, width, height });
  }

  /** @internal */
  get drawnCount(): number {
    return Math.max(0, Math.min(this.count | 0, this.settings.columns.x.length));
  }

  protected createWay(webgl2: boolean): Way {
    return new (webgl2 ? BatchWebglWay : BatchCanvasWay)(this);
  }
}
