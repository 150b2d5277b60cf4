import { Container, type DestroyOptions, type Renderer } from 'pixi.js';
import { WHITE } from '../backend/pixels.ts';
import { Viewport } from '../backend/viewport.ts';
import { defaultFont, type Font, heightOf } from './font.ts';
import { GlyphLayer, type TextGrid } from './glyph-layer.ts';
import { layOut, type TextStyle } from './lay-out.ts';
import { systemSheet } from './system-font.ts';

/** What `new PixelText` takes. */
export interface PixelTextSettings {
  /** `x` and `y` are the container's position. The top of the first line is at `y`. */
  x?: number;
  y?: number;
  /** A colour as 0xRRGGBB, which becomes the container's `tint`, unless there is an outline. */
  color?: number;
  /** The colour of a line round the letters, one unit thick. The container's `tint` then multiplies both colours. */
  outline?: number;
  /** If it is left out, the engine's own is used. That has Europe's Latin letters, 5 pixels wide, with capitals 7 high. */
  font?: Font;
  /** Which part of each line lies at `x`. */
  align?: 'left' | 'center' | 'right';
  /** How many units lie between characters. It is 1 if left out. */
  spacing?: number;
  /** The distance from the top of one line to the next. It is one more than the font's height if left out. */
  lineHeight?: number;
}

const ALIGN_SHARES = { left: 0, center: 0.5, right: 1 };
/** A font that is no taller than this has strokes of one pixel, and cannot be read when it loses any. */
const TALLEST_PIXEL_FONT = 16;
/** Text that is itself scaled below this is taken to be shrinking away on purpose. */
const VANISHING_SCALE = 0.5;

/**
 * A Pixi container that draws text from a sheet, in one call. While the text does not change, it uploads nothing. `\n`
 * starts a new line, and lines do not wrap. Enlarge it with `scale`. Its letters stay whole at any scale, so a pixel font
 * is not drawn smaller than its own pixels. Scripts that the font lacks are drawn in the browser's font, in one more call.
 * @example
 * ```ts
 * const score = camera.hud.addChild(new PixelText('', { x: 8, y: 8, color: 0xffe27a }));
 * score.text = `Tick ${world.tick}`;
 * ```
 */
export class PixelText extends Container {
  private readonly style: TextStyle;
  /** A child does the work, so that `onRender` stays free for the text's user. It runs before that of its own children. */
  private readonly body = this.addChild(new Container({ onRender: (renderer) => this.fit(renderer) }));
  private readonly layers: { own: GlyphLayer; system: GlyphLayer };
  private readonly viewport = new Viewport();
  private readonly grid: TextGrid = { scale: 1, growth: 1, phaseX: 0, phaseY: 0 };
  private readonly isPixelFont: boolean;
  private systemRuns = '';
  private shown = '';

  /** Shows a text or a number. */
  constructor(text: string | number = '', settings: PixelTextSettings = {}) {
    const { x = 0, y = 0, color = WHITE, outline, font = defaultFont(), align = 'left', spacing = 1 } = settings;
    super({ x, y, tint: outline === undefined ? color : WHITE });
    const height = heightOf(font);
    const colors = outline === undefined ? undefined : { face: color, outline };
    this.style = {
      font,
      height,
      spacing,
      alignShare: ALIGN_SHARES[align],
      lineHeight: settings.lineHeight ?? height + 1,
    };
    this.isPixelFont = !font.sheet.smooth && font.sheet.scale === 1 && height <= TALLEST_PIXEL_FONT;
    this.layers = { own: new GlyphLayer(this.body, colors), system: new GlyphLayer(this.body, colors) };
    this.layers.own.use(font.sheet);
    this.text = text;
  }

  /** The text that is shown. Setting what it already is costs nothing, so a view may set it in every frame. */
  get text(): string {
    return this.shown;
  }

  set text(text: string | number) {
    if (String(text) === this.shown) return;
    this.shown = String(text);
    const { own, system } = this.layers;
    const { glyphs, systemGlyphs, runs, box } = layOut(this.shown, this.style);
    const systemRuns = runs.join('\n');
    if (systemRuns !== this.systemRuns) system.use(systemRuns ? systemSheet(runs, this.style.height) : undefined);
    this.systemRuns = systemRuns;
    own.show(glyphs, box, this.grid);
    system.show(systemGlyphs, box, this.grid);
  }

  /** Frees its textures too. */
  override destroy(options?: DestroyOptions): void {
    this.body.destroy({ children: true });
    super.destroy(options);
  }

  private fit(renderer: Renderer): void {
    const { viewport, grid } = this;
    if (!viewport.measure(this, renderer, undefined)) return;
    const leastScale = Math.min(1, Math.max(viewport.scale, Math.abs(this.scale.y)) / VANISHING_SCALE);
    grid.scale = viewport.scale;
    grid.growth = this.isPixelFont ? Math.max(1, leastScale / viewport.scale) : 1;
    grid.phaseX = viewport.phaseX;
    grid.phaseY = viewport.phaseY;
    this.layers.own.fit(grid);
    this.layers.system.fit(grid);
  }
}
