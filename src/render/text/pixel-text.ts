import { Container, type DestroyOptions } from 'pixi.js';
import { WHITE } from '../backend/pixels.ts';
import { SpriteBatch } from '../batch/sprite-batch.ts';
import { defaultFont, type Font, glyphOf } from './font.ts';

/** What `new PixelText` takes. */
export interface PixelTextSettings {
  /** `x` and `y` are the container's position. The top of the first line is at `y`. */
  x?: number;
  y?: number;
  /** A colour as 0xRRGGBB, which becomes the container's `tint`. */
  color?: number;
  /** If it is left out, the engine's own is used. That has printable ASCII, 5 pixels wide, with capitals 7 high. */
  font?: Font;
  /** Which part of each line lies at `x`. */
  align?: 'left' | 'center' | 'right';
  /** How many units lie between characters. It is 1 if left out. */
  spacing?: number;
  /** The distance from the top of one line to the next. It is one more than the font's height if left out. */
  lineHeight?: number;
}

const ALIGN_SHARES = { left: 0, center: 0.5, right: 1 };
const LEAST_CAPACITY = 16;

/**
 * A Pixi container that draws text from a sheet, in one call. While the text does not change, it uploads nothing. `\n`
 * starts a new line, and lines do not wrap. Enlarge it with `scale`.
 * @example
 * ```ts
 * const score = camera.hud.addChild(new PixelText('', { x: 8, y: 8, color: 0xffe27a }));
 * score.text = `Tick ${world.tick}`;
 * ```
 */
export class PixelText extends Container {
  private readonly font: Font;
  private readonly alignShare: number;
  private readonly spacing: number;
  private readonly lineHeight: number;
  private readonly glyphHeight: number;
  private batch: SpriteBatch | undefined;
  private shown = '';

  /** Shows a text or a number. */
  constructor(text: string | number = '', settings: PixelTextSettings = {}) {
    const { x = 0, y = 0, color = WHITE, font = defaultFont(), align = 'left', spacing = 1 } = settings;
    super({ x, y, tint: color });
    this.font = font;
    this.alignShare = ALIGN_SHARES[align];
    this.spacing = spacing;
    this.glyphHeight =
      font.sheet.frames.reduce((most, { fullHeight }) => Math.max(most, fullHeight), 0) / font.sheet.scale;
    this.lineHeight = settings.lineHeight ?? this.glyphHeight + 1;
    this.text = text;
  }

  /** The text that is shown. Setting what it already is costs nothing, so a view may set it in every frame. */
  get text(): string {
    return this.shown;
  }

  set text(text: string | number) {
    if (String(text) === this.shown) return;
    this.shown = String(text);
    this.layOut(this.shown.split('\n').map((line) => Array.from(line, (character) => glyphOf(this.font, character))));
  }

  /** Frees its textures too. */
  override destroy(options?: DestroyOptions): void {
    this.batch?.destroy();
    super.destroy(options);
  }

  private layOut(lines: (number | undefined)[][]): void {
    const { alignShare, spacing, lineHeight } = this;
    const { frames, scale } = this.font.sheet;
    const advance = (glyph = 0): number => frames[glyph].fullWidth / scale + spacing;
    const widths = lines.map((line) => line.reduce((sum: number, glyph) => sum + advance(glyph), -spacing));
    const width = Math.max(0, ...widths);
    const batch = this.batchFor(this.shown.length);
    const { x, y, frame } = batch.state.columns as Required<typeof batch.state.columns>;
    // Each line starts on a whole unit, so that centred text stays sharp.
    batch.x = Math.floor(-width * alignShare);
    batch.count = 0;
    lines.forEach((line, row) => {
      let left = Math.floor(-widths[row] * alignShare) - batch.x;
      for (const glyph of line) {
        if (glyph !== undefined) {
          x[batch.count] = left;
          y[batch.count] = row * lineHeight;
          frame[batch.count++] = glyph;
        }
        left += advance(glyph);
      }
    });
    batch.resizeBox(width, (lines.length - 1) * lineHeight + this.glyphHeight);
    batch.refresh();
  }

  private batchFor(glyphs: number): SpriteBatch {
    if (this.batch && glyphs <= this.batch.state.columns.x.length) return this.batch;
    const capacity = Math.max(LEAST_CAPACITY, 2 * glyphs);
    this.batch?.destroy();
    this.batch = new SpriteBatch({
      sheet: this.font.sheet,
      columns: { x: new Float32Array(capacity), y: new Float32Array(capacity), frame: new Uint16Array(capacity) },
      constant: ['x', 'y', 'frame'],
      corner: true,
      width: 0,
      height: 0,
    });
    return this.addChildAt(this.batch, 0);
  }
}
