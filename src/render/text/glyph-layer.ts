import { type Container, Rectangle } from 'pixi.js';
import type { Sheet } from '../../sheets/sheet.ts';
import type { PixelGrid } from '../backend/canvas-surface.ts';
import { SpriteBatch } from '../batch/sprite-batch.ts';
import type { Glyph } from './lay-out.ts';
import { withOutlines } from './outline.ts';

/** How a text meets the screen: `x * scale + phaseX` is a whole number on the edges of pixels. */
export interface TextGrid extends PixelGrid {
  /** How much larger it is drawn than its scale says. */
  growth: number;
}

const LEAST_CAPACITY = 16;
/** Less than this over the edge of a pixel is a rounding error. */
const EPSILON_PX = 1e-4;

/** Draws a text's glyphs of one sheet, each on whole pixels of the screen. */
export class GlyphLayer {
  private readonly parent: Container;
  private readonly colors: { face: number; outline: number } | undefined;
  private sheet: Sheet | undefined;
  private batch: SpriteBatch | undefined;
  /** The width of the sheet's widest letter, in its pixels. */
  private letterWidth = 1;
  private glyphs: readonly Glyph[] = [];
  private box = new Rectangle();
  /** The pixels for a unit that the glyphs were placed for, their own size, and the corner of the batch in pixels. */
  private readonly placed = { scale: 0, size: 1, left: 0, top: 0 };

  constructor(parent: Container, colors: GlyphLayer['colors']) {
    this.parent = parent;
    this.colors = colors;
  }

  use(sheet: Sheet | undefined): void {
    this.batch?.destroy();
    this.batch = undefined;
    this.sheet = sheet && this.colors ? withOutlines(sheet) : sheet;
    this.letterWidth = sheet?.frames.reduce((most, { fullWidth }) => Math.max(most, fullWidth), 1) ?? 1;
  }

  show(glyphs: readonly Glyph[], box: Rectangle, grid: TextGrid): void {
    const { sheet, colors } = this;
    const rows = glyphs.length * (colors ? 2 : 1);
    if (!sheet) return;
    if (!this.batch || rows > this.batch.state.columns.x.length) {
      const capacity = Math.max(LEAST_CAPACITY, 2 * rows);
      const [x, y, frame] = [new Float32Array(capacity), new Float32Array(capacity), new Uint16Array(capacity)];
      const columns = { x, y, frame, tint: colors && new Uint32Array(capacity) };
      const constant = ['x', 'y', 'frame', 'tint'] as const;
      this.batch?.destroy();
      this.batch = this.parent.addChild(
        new SpriteBatch({ sheet, columns, constant, corner: true, width: 0, height: 0 }),
      );
      this.batch.canBeFollowed = false;
    }
    this.batch.count = rows;
    this.glyphs = glyphs;
    this.box = box;
    this.placed.scale = 0;
    this.fit(grid);
  }

  /** It uploads nothing unless the scale has changed. */
  fit({ scale, growth, phaseX, phaseY }: TextGrid): void {
    const { batch, placed } = this;
    if (!batch) return;
    if (Math.abs(scale * growth - placed.scale) > EPSILON_PX * placed.scale) this.place(batch, scale * growth);
    batch.scale.set(placed.size / scale);
    batch.x = (placed.left + Math.round(phaseX) - phaseX) / scale;
    batch.y = (placed.top + Math.round(phaseY) - phaseY) / scale;
  }

  private place(batch: SpriteBatch, scale: number): void {
    const { glyphs, box, colors, letterWidth } = this;
    const { sheet } = batch;
    const { x, y, frame, tint } = batch.state.columns as Required<typeof batch.state.columns>;
    // A letter is a whole number of pixels wide, rounded down. So its two sides match, and it never touches the next.
    const wholeWidth = Math.floor((letterWidth * scale) / sheet.scale + EPSILON_PX);
    const size = sheet.smooth || wholeWidth < letterWidth ? scale : (wholeWidth / letterWidth) * sheet.scale;
    const corners = glyphs.map((glyph) => [
      Math.round(glyph.x * scale),
      Math.round(glyph.y * scale) + Math.round(glyph.drop * size),
    ]);
    const frameOf = (i: number): number => glyphs[i].frame * (colors ? 2 : 1);

    // The batch cuts off what lies outside its box, so that takes in all the pixels of every frame.
    let [left, top, right, bottom] = [box.left * scale, box.top * scale, box.right * scale, box.bottom * scale];
    const pixel = size / sheet.scale;
    corners.forEach(([across, down], i) => {
      const { offsetX, offsetY, width, height } = sheet.frames[frameOf(i)];
      const [frameLeft, frameTop] = [across + offsetX * pixel, down + offsetY * pixel];
      left = Math.min(left, frameLeft);
      top = Math.min(top, frameTop);
      right = Math.max(right, Math.ceil(frameLeft) + width * pixel);
      bottom = Math.max(bottom, Math.ceil(frameTop) + height * pixel);
    });
    [left, top] = [Math.floor(left + EPSILON_PX), Math.floor(top + EPSILON_PX)];
    batch.resizeBox(Math.ceil(right - left - EPSILON_PX) / size, Math.ceil(bottom - top - EPSILON_PX) / size);

    // All outlines come first, so that none lies over the letter before it.
    for (let row = 0; row < batch.count; row++) {
      const [i, isOutline] = [row % glyphs.length, row < batch.count - glyphs.length];
      x[row] = (corners[i][0] - left) / size;
      y[row] = (corners[i][1] - top) / size;
      frame[row] = frameOf(i) + +isOutline;
      if (colors) tint[row] = isOutline ? colors.outline : colors.face;
    }
    batch.refresh();
    Object.assign(this.placed, { scale, size, left, top });
  }
}
