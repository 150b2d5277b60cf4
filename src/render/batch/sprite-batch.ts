import type { QueryTerm } from 'bitecs';
import type { Renderer } from 'pixi.js';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import type { Pool } from '../../ecs/rows/pool.ts';
import type { World } from '../../ecs/world.ts';
import { maskSheet } from '../../sheets/mask-sheet.ts';
import type { AnimationClip, Sheet } from '../../sheets/sheet.ts';
import { type Backend, BackendContainer, isWebgl2 } from '../backend/backend-container.ts';
import { WHITE } from '../backend/pixels.ts';
import { Aligner } from './aligner.ts';
import { Animator, clipOf } from './animator.ts';
import { type Binding, bindPool, bindQuery } from './bindings.ts';
import { BatchCanvasBackend } from './canvas-backend.ts';
import { type BatchState, type ColumnName, checkColumns, type SpriteColumns } from './columns.ts';
import { pixelOf } from './placement.ts';
import { BatchWebglBackend } from './webgl-backend.ts';

/** A frame of one colour. */
export interface SpriteFrame {
  /** Its shape. */
  mask: Bitmap;
  /** Its colour, as 0xRRGGBB. */
  color: number;
}

/** What `new SpriteBatch` takes. It needs either a `sheet` or `frames`. */
export interface BatchSettings {
  /** The arrays to draw from. */
  columns: SpriteColumns;
  /** The artwork. Sprites are placed to a pixel of the screen. */
  sheet?: Sheet;
  /** In place of a sheet: one-colour frames, placed at the floor of their positions, exactly as they collide. */
  frames?: readonly SpriteFrame[];
  /** The names of the sheet's animations that the `animation` column counts through. Without it, all play the first. */
  animations?: readonly string[];
  /** Whether a position is a frame's top left, as in a world, and not its anchor. It still turns about the anchor. */
  corner?: boolean;
  /** Sprites are clipped to a box of `width` and `height`, if both are given. */
  width?: number;
  height?: number;
  /** Columns that are read only once, and again after `refresh`. */
  constant?: readonly ColumnName[];
  /** @internal In place of `animations`. */
  clips?: readonly AnimationClip[];
}

/**
 * What `SpriteBatch.of` takes. Its `sheet`, `animations` and `corner` are as in {@link BatchSettings}. With a sheet,
 * `Sprite.frame` is an index in that sheet as well as in the world's masks, unless `frames` or `columns` says otherwise.
 */
export interface WorldBatchSettings extends Pick<BatchSettings, 'sheet' | 'animations' | 'corner'> {
  /** Without a sheet, they are drawn as the world's masks: in one colour, or in one for each mask. */
  colors?: number | readonly number[];
  /**
   * What of the sheet to show for each of the world's masks, or one for all: a frame by its index or name, or an
   * animation by its name. A sprite whose mask is past the end of the list is hidden.
   */
  frames?: number | string | readonly (number | string)[];
  /**
   * For art of another size than its mask: the point at which the two meet, from 0 to 1 of each. So `[0.5, 0.5]` centres
   * the frame on the mask, and `[0.5, 1]` stands it on the middle of the mask's bottom edge.
   */
  align?: readonly [x: number, y: number];
  /** More columns, or others in place of the world's: fields of the pool, or of a component among the terms. */
  columns?: Partial<SpriteColumns>;
}

const MAX_SPRITES = 2048 * 2048;

/**
 * A Pixi container that draws up to 4,194,304 sprites of one sheet in one call, straight from typed arrays. Later rows
 * lie on top. `SpriteBatch.of` binds one to the things of a world, which it then follows by itself.
 * @example
 * ```ts
 * const worms = SpriteBatch.of(world, [world.Sprite], { sheet, animations: ['walk'] });
 * const stars = new SpriteBatch({ sheet, columns: { x: Float32Array.of(10, 50), y: Float32Array.of(20, 20) } });
 * camera.world.addChild(stars, worms);
 * ```
 */
export class SpriteBatch extends BackendContainer {
  /** Rows from this one on are not drawn. */
  count: number;
  /**
   * Draws each sprite where it was this fraction of a tick ago. Set it to the `lag` of the view's `draw`, for smooth
   * motion on a fast screen.
   */
  lag = 0;
  /** The time for animations. A batch that is bound to a world keeps it up to date itself. */
  tick = 0;
  /** The sheet that it draws from. */
  readonly sheet: Sheet;
  /** @internal */
  readonly state: BatchState;
  /** @internal Whether a camera looks among its sprites for what it follows. */
  canBeFollowed = true;
  private readonly animator: Animator | undefined;
  private binding: Binding | undefined;
  private aligner: Aligner | undefined;

  /** Draws arrays of your own. A position is the frame's anchor, unless `corner` is true. */
  constructor(settings: BatchSettings) {
    const { columns, sheet, frames, animations, corner = false, width, height, constant = [] } = settings;
    super(width, height);
    this.count = columns.x.length;
    if (this.count > MAX_SPRITES) throw new RangeError(`A batch holds ${MAX_SPRITES} sprites at most. Use several.`);
    if (!sheet && !frames?.length) throw new RangeError('A sprite batch needs a sheet, or one or more frames.');
    if ((width === undefined) !== (height === undefined))
      throw new TypeError('Give a batch both a width and a height, or neither.');
    checkColumns(columns, this.count);
    this.sheet = sheet ?? maskSheet(frames ?? []);
    const { clips = animations?.map((name) => this.sheet.animation(name)) } = settings;
    this.animator = clips && new Animator(clips, columns);
    this.state = {
      sheet: this.sheet,
      columns: { ...columns, frame: this.animator?.frame ?? columns.frame },
      constant: constant.filter((name) => !(animations && name === 'frame')),
      box: this.box,
      corner,
      wholeUnits: !sheet,
      count: 0,
      lag: 0,
      revision: 0,
    };
  }

  /**
   * Draws the live rows of a pool, or the single entities that match the terms of a `select`, for as long as the batch
   * lives. Positions, speeds and frames are the world's, and a position is a top left corner unless `corner` is false.
   */
  static of(world: World, source: Pool | readonly QueryTerm[], settings: WorldBatchSettings = {}): SpriteBatch {
    const { colors = WHITE, columns, frames, align, ...rest } = settings;
    const { sheet } = settings;
    if ((align || frames !== undefined) && !sheet) throw new TypeError('"frames" and "align" need a sheet.');
    if (frames !== undefined && settings.animations) throw new TypeError('Give "frames" or "animations", not both.');
    const isPool = 'capacity' in source;
    const mask = isPool ? source.frame : world.Sprite.frame;
    const extra = {
      ...columns,
      ...(align && { mask }),
      ...(frames !== undefined && { animation: Array.isArray(frames) ? mask : undefined }),
    };
    const binding = isPool ? bindPool(world, source, extra) : bindQuery(world, source, extra);
    const art = sheet
      ? { corner: true, clips: frames === undefined ? undefined : [frames].flat().map((look) => clipOf(sheet, look)) }
      : { frames: colorMasks(world, colors), width: world.width, height: world.height };
    const aligner = sheet && align && new Aligner(sheet, align, binding);
    const batch = new SpriteBatch({
      ...art,
      ...rest,
      ...(aligner && { corner: true }),
      columns: { ...binding.columns, ...aligner?.places },
    });
    batch.binding = binding;
    batch.aligner = aligner;
    return batch;
  }

  /**
   * Draws every single entity of a world that has a Sprite, as its mask. `colors` gives one colour for each of the
   * world's masks, or one for all. Pools need a batch of their own.
   */
  static ofEntities(world: World, colors: number | readonly number[] = WHITE): SpriteBatch {
    return SpriteBatch.of(world, [world.Sprite], { colors });
  }

  /** Reads the `constant` columns again. Call it after writing to one. */
  refresh(): void {
    this.state.revision++;
  }

  /** @internal The pixel that a row would start on along an axis, were it at `place` and each unit `scale` pixels. */
  pixelOf(row: number, axis: 'x' | 'y', place: number, scale: number): number {
    return pixelOf(this.state, row, axis === 'x' ? 0 : 1, place, scale);
  }

  /** @internal */
  override beforeUpdate(): void {
    const { state, binding } = this;
    const limit = Math.max(0, Math.min(Math.trunc(this.count) || 0, state.columns.x.length));
    if (binding) this.tick = binding.world.tick;
    state.count = binding ? binding.read(limit) : limit;
    state.lag = this.lag;
    this.animator?.update(state.count, this.tick - this.lag);
    this.aligner?.update(state.count, state.columns.frame);
  }

  /** @internal */
  protected createBackend(renderer: Renderer): Backend {
    return isWebgl2(renderer)
      ? new BatchWebglBackend(renderer, this.state)
      : new BatchCanvasBackend(renderer, this, this.state);
  }
}

function colorMasks({ masks }: World, colors: number | readonly number[]): SpriteFrame[] {
  return masks.map((mask, i) => ({ mask, color: typeof colors === 'number' ? colors : (colors[i] ?? WHITE) }));
}
