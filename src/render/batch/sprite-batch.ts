import type { QueryTerm } from 'bitecs';
import type { Renderer } from 'pixi.js';
import type { Pool } from '../../ecs/rows/pool.ts';
import type { World } from '../../ecs/world.ts';
import { type MaskFrame, maskSheet } from '../../sheets/mask-sheet.ts';
import type { AnimationClip, Sheet } from '../../sheets/sheet.ts';
import { bodiesOf, type Turning } from '../../systems/bodies/body-state.ts';
import { type Backend, BackendContainer } from '../backend/backend-container.ts';
import { WHITE } from '../backend/pixels.ts';
import { isWebgl2 } from '../pick-renderer.ts';
import { alignToMasks } from './align.ts';
import { animate, clipOf } from './animate.ts';
import { type Binding, bindPool, bindQuery } from './bindings.ts';
import { BatchCanvasBackend } from './canvas-backend.ts';
import { type BatchState, type ColumnName, checkColumns, ROUNDING_BIAS, type SpriteColumns } from './columns.ts';
import { ANCHOR_X, artOf, FRAME_FIELDS, LEFT } from './sheet-art.ts';
import { turningColumns, turnWithBodies } from './turn-bodies.ts';
import { BatchWebglBackend } from './webgl-backend.ts';

/** What `new SpriteBatch` takes. It needs either a `sheet` or `frames`. */
export interface BatchSettings {
  /** The arrays to draw from. */
  columns: SpriteColumns;
  /** The artwork. Sprites are placed to a pixel of the screen. */
  sheet?: Sheet;
  /** In place of a sheet: one-colour frames, placed at the floor of their positions, exactly as they collide. */
  frames?: readonly MaskFrame[];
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
  private readonly clips: BatchSettings['clips'];
  private binding: Binding | undefined;
  private turning: Turning | undefined;
  private align: WorldBatchSettings['align'];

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
    this.clips = settings.clips ?? animations?.map((name) => this.sheet.animation(name));
    this.state = {
      sheet: this.sheet,
      columns: { ...columns, frame: this.clips ? new Uint16Array(this.count) : columns.frame },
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
   * Rigid bodies are drawn turned, unless `columns` has an `angle` of your own.
   */
  static of(world: World, source: Pool | readonly QueryTerm[], settings: WorldBatchSettings = {}): SpriteBatch {
    const { colors = WHITE, columns, frames, align, ...rest } = settings;
    const { sheet } = settings;
    if ((align || frames !== undefined) && !sheet) throw new TypeError('"frames" and "align" need a sheet.');
    if (frames !== undefined && settings.animations) throw new TypeError('Give "frames" or "animations", not both.');
    if (align && ![align[0], align[1]].every(Number.isFinite))
      throw new TypeError('"align" must be two numbers, such as [0.5, 1].');
    const isPool = 'capacity' in source;
    const mask = isPool ? source.frame : world.Sprite.frame;
    const turning = isPool || columns?.angle ? undefined : bodiesOf(world)?.turning;
    const extra = {
      ...(turning && turningColumns(world, turning)),
      ...columns,
      ...(align && { mask }),
      ...(frames !== undefined && { animation: Array.isArray(frames) ? mask : undefined }),
    };
    const binding = isPool ? bindPool(world, source, extra) : bindQuery(world, source, extra);
    const art = sheet
      ? { corner: true, clips: frames === undefined ? undefined : [frames].flat().map((look) => clipOf(sheet, look)) }
      : { frames: colorMasks(world, colors), width: world.width, height: world.height };
    const rows = binding.columns.x.length;
    const places = align && { x: new Float32Array(rows), y: new Float32Array(rows) };
    const batch = new SpriteBatch({
      ...art,
      ...rest,
      ...(align && { corner: true }),
      columns: { ...binding.columns, ...places },
    });
    batch.binding = binding;
    batch.align = align;
    batch.turning = turning;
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

  /** @internal The pixel on which both backends would start a row, were it at `place` and each unit `scale` pixels. */
  pixelOf(row: number, along: 'x' | 'y', place: number, scale: number): number {
    const { sheet, columns, corner, wholeUnits } = this.state;
    if (wholeUnits) return Math.round(Math.floor(place) * scale);
    const { table } = artOf(sheet);
    const axis = along === 'x' ? 0 : 1;
    const at = Math.floor(columns.frame?.[row] ?? 0) * FRAME_FIELDS + axis;
    const size = (columns.scale?.[row] ?? 1) * ((columns.flip?.[row] ?? 0) & (1 << axis) ? -1 : 1);
    const reach = ((corner ? table[at + ANCHOR_X] : 0) + table[at + LEFT] * size) / sheet.scale || 0;
    return Math.floor((place + reach) * scale + ROUNDING_BIAS);
  }

  /** @internal */
  override beforeUpdate(): void {
    const { state, binding } = this;
    const limit = Math.max(0, Math.min(Math.trunc(this.count) || 0, state.columns.x.length));
    if (binding) this.tick = binding.world.tick;
    state.count = binding ? binding.read(limit) : limit;
    state.lag = this.lag;
    if (this.clips) animate(state, this.clips, this.tick - this.lag);
    if (binding && this.align) alignToMasks(state, binding, this.align);
    if (binding && this.turning) turnWithBodies(state, binding, this.turning);
  }

  /** @internal */
  protected createBackend(renderer: Renderer): Backend {
    return isWebgl2(renderer)
      ? new BatchWebglBackend(renderer, this.state)
      : new BatchCanvasBackend(renderer, this, this.state);
  }
}

function colorMasks({ masks }: World, colors: number | readonly number[]): MaskFrame[] {
  return masks.map((mask, i) => ({ mask, color: typeof colors === 'number' ? colors : (colors[i] ?? WHITE) }));
}
