// A stamp is a small frame, painted once at one size, flip and angle, and kept as a list of the pixels that it covers.
// To draw it again is to copy those, with no arithmetic and nothing spent on its empty pixels.
import type { Sheet } from '../../sheets/sheet.ts';
import { FramePainter, type PaintTarget } from './frame-painter.ts';
import { artOf, FRAME_FIELDS, LEFT, TOP } from './sheet-art.ts';

/** A frame that reaches further from its anchor, on the screen, is painted afresh each time. */
const MOST_RADIUS_PX = 48;
/** The same for a turned one, since its stamps grow with the cube of its size. */
const MOST_TURNED_RADIUS_PX = 20;
const MOST_WORDS = 4 << 20;
const FLIPS = 4;

/**
 * A stamp in `Stamps.words` is two indexes; the pixel that all of its opaque ones are, or 0 if they differ; and then
 * pairs of an offset and a pixel, the opaque ones first.
 */
export const OPAQUE_END = 0;
export const END = 1;
export const ONLY_COLOR = 2;
export const PAIRS = 3;

/** The nearest of `steps` equal angles, a power of two. */
export function stepOf(degrees: number, steps: number): number {
  return Math.floor((degrees * steps) / 360 + 0.5) & (steps - 1);
}

/** The stamps of one sheet at one scale, for a surface of one stride. Each is made when it is first needed. */
export class Stamps {
  /** How far a stamp can reach beyond the view when some of it is inside. */
  readonly margin: number;
  /** For each frame: how many angles it is kept at, a power of two. 1 is upright only, and 0 is not at all. */
  readonly angles: Int32Array;
  /** For each frame, where its slots start. There is one for each angle and flip. */
  readonly firstSlots: Int32Array;
  private readonly flips: number;
  /** Where each slot's stamp is in `words`, or 0 if it has not been made. */
  readonly slots: Int32Array;
  words = new Int32Array(1024);
  private used = 1;
  private stride = 0;
  private readonly table: Float32Array;
  private readonly radii: Float32Array;
  private readonly size: number;
  private readonly painter: FramePainter;
  private readonly scratch: Int32Array;

  /** `size` is the surface's pixels for each of the sheet. */
  constructor(sheet: Sheet, size: number, turns: boolean, flips: boolean) {
    const { radii, table } = artOf(sheet);
    let [slots, widest] = [0, 0];
    this.flips = flips ? FLIPS : 1;
    this.angles = new Int32Array(radii.length);
    this.firstSlots = Int32Array.from(radii, (frameRadius, frame) => {
      const radius = frameRadius * size;
      if (radius > MOST_RADIUS_PX) return 0;
      // So many that no pixel is more than half a pixel from where the true angle would put it.
      const needed = Math.max(16, 2 ** Math.ceil(Math.log2(2 * Math.PI * radius)));
      this.angles[frame] = turns && radius <= MOST_TURNED_RADIUS_PX ? needed : 1;
      widest = Math.max(widest, radius);
      slots += this.angles[frame] * this.flips;
      return slots - this.angles[frame] * this.flips;
    });
    this.slots = new Int32Array(slots);
    this.margin = 2 * (Math.ceil(widest) + 2);
    this.scratch = new Int32Array(this.margin * this.margin);
    this.painter = new FramePainter(sheet);
    this.table = table;
    this.radii = radii;
    this.size = size;
  }

  /** The stamps are made again if it is another stride than before. */
  setStride(stride: number): void {
    if (stride !== this.stride) this.forget();
    this.stride = stride;
  }

  slotOf(frame: number, step: number, flip: number): number {
    return this.firstSlots[frame] + step * this.flips + flip;
  }

  /**
   * A stamp's place in `words`, which may now be another array. Its offsets count from the pixel that has the frame's
   * top left, were it not turned.
   */
  find(frame: number, step: number, flip: number): number {
    const slot = this.slotOf(frame, step, flip);
    this.slots[slot] ||= this.make(frame, step, flip);
    return this.slots[slot];
  }

  private make(frame: number, step: number, flip: number): number {
    const { painter, scratch, size, table } = this;
    const half = Math.ceil(this.radii[frame] * size) + 2;
    const side = 2 * half;
    painter.sizeX = flip & 1 ? -size : size;
    painter.sizeY = flip & 2 ? -size : size;
    painter.degrees = (360 * step) / this.angles[frame];
    const left = table[frame * FRAME_FIELDS + LEFT] * painter.sizeX;
    const top = table[frame * FRAME_FIELDS + TOP] * painter.sizeY;
    const [originX, originY] = [half + Math.round(left), half + Math.round(top)];
    painter.x = originX - left;
    painter.y = originY - top;
    const target: PaintTarget = { pixels: scratch.fill(0), stride: side, left: 0, top: 0, right: side, bottom: side };
    painter.paint(target, frame, false);

    const start = this.reserve(PAIRS + 2 * side * side);
    const { words, stride } = this;
    let at = start + PAIRS;
    for (const end of [OPAQUE_END, END]) {
      for (let i = 0; i < side * side; i++) {
        if (scratch[i] === 0 || (scratch[i] >>> 24 === 0xff) !== (end === OPAQUE_END)) continue;
        words[at++] = (Math.floor(i / side) - originY) * stride + (i % side) - originX;
        words[at++] = scratch[i];
      }
      words[start + end] = at;
    }
    let onlyColor = words[start + PAIRS + 1];
    for (let i = start + PAIRS; i < words[start + OPAQUE_END]; i += 2) if (words[i + 1] !== onlyColor) onlyColor = 0;
    words[start + ONLY_COLOR] = onlyColor;
    this.used = at;
    return start;
  }

  private reserve(length: number): number {
    if (this.used + length > MOST_WORDS) this.forget();
    if (this.used + length > this.words.length) {
      const words = new Int32Array(Math.min(2 * (this.used + length), MOST_WORDS));
      words.set(this.words);
      this.words = words;
    }
    return this.used;
  }

  private forget(): void {
    this.slots.fill(0);
    this.used = 1;
  }
}
