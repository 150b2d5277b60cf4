// Frames cut from one image, and the animations that run through them. It needs neither Pixi nor a DOM.
import { Bitmap, type RgbaImage } from '../terrain/bitmap.ts';

/** One picture of a sheet. Lengths are in the image's pixels. */
export interface Frame {
  readonly name: string;
  /** The top left of its pixels in the image. */
  readonly x: number;
  readonly y: number;
  /** The size of its pixels when upright. */
  readonly width: number;
  readonly height: number;
  /** Whether the image holds it turned a quarter clockwise. */
  readonly rotated: boolean;
  /** Its size before empty borders were trimmed off, and where its pixels lie in that. */
  readonly fullWidth: number;
  readonly fullHeight: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** The point that a sprite's position names and that it turns about, from 0 to 1 of the full size. */
  readonly anchorX: number;
  readonly anchorY: number;
}

/** A frame that is upright, untrimmed and anchored at its top left, unless it says otherwise. */
export type FrameCut = Pick<Frame, 'x' | 'y' | 'width' | 'height'> & Partial<Frame>;

export interface AnimationSettings {
  /** Indexes or names of frames, in the order shown. */
  readonly frames: readonly (number | string)[];
  /** How long each frame shows, or all of them. 100 if left out. */
  readonly ms?: number | readonly number[];
  /** True unless set. One that does not loop rests on its last frame. */
  readonly loop?: boolean;
}

export interface SheetSettings {
  /** What errors and the debug overlay call it. */
  name?: string;
  /** The anchor of frames that have none of their own: `[0.5, 0.5]` is the middle. The top left if left out. */
  anchor?: readonly [x: number, y: number];
  /** Pixels of the image for each unit of the world. 1 if left out. */
  scale?: number;
  /** Blends neighbouring pixels when it is scaled or turned. Leave it out for pixel art. */
  smooth?: boolean;
  animations?: Readonly<Record<string, AnimationSettings>>;
}

export const DEFAULT_FRAME_MS = 100;
const MOST_FRAMES = 65_535;

/** An animation with its frames looked up. */
export class AnimationClip {
  readonly frames: readonly number[];
  readonly durationMs: number;
  readonly loop: boolean;
  private readonly endsMs: number[] = [];

  /** @internal Use `Sheet.animation`. */
  constructor(frames: readonly number[], ms: number | readonly number[], loop: boolean) {
    let endMs = 0;
    for (const i of frames.keys()) {
      endMs += typeof ms === 'number' ? ms : ms[i];
      this.endsMs.push(endMs);
    }
    this.frames = frames;
    this.durationMs = endMs;
    this.loop = loop;
  }

  /** The index in the sheet of the frame that shows this long after the start. */
  frameAt(ms: number): number {
    const { endsMs } = this;
    const withinMs = this.loop ? ms % this.durationMs : ms;
    let step = 0;
    while (step < endsMs.length - 1 && withinMs >= endsMs[step]) step++;
    return this.frames[step];
  }
}

/** A sprite sheet. It never changes, holds nothing that must be freed, and may be shared by any number of batches. */
export class Sheet {
  readonly name: string;
  /** Do not write to it: batches read it only once. */
  readonly image: RgbaImage;
  readonly frames: readonly Frame[];
  readonly scale: number;
  readonly smooth: boolean;
  readonly animations: ReadonlyMap<string, AnimationClip>;
  private readonly indexes = new Map<string, number>();

  constructor(image: RgbaImage, cuts: readonly FrameCut[], settings: SheetSettings = {}) {
    const { name = 'sheet', anchor = [0, 0], scale = 1, smooth = false, animations = {} } = settings;
    this.name = name;
    this.image = image;
    this.scale = scale;
    this.smooth = smooth;
    if (image.data?.length !== image.width * image.height * 4) this.fail('its image must have four bytes a pixel');
    if (!(scale > 0 && scale < Infinity)) this.fail(`its scale must be above 0, not ${scale}`);
    if (cuts.length < 1 || cuts.length > MOST_FRAMES)
      this.fail(`it takes 1 to ${MOST_FRAMES} frames, not ${cuts.length}`);
    this.frames = cuts.map((cut, index) => {
      const { x, y, width, height, rotated = false, name = String(index), offsetX = 0, offsetY = 0 } = cut;
      const { fullWidth = width, fullHeight = height, anchorX = anchor[0], anchorY = anchor[1] } = cut;
      const [right, bottom] = rotated ? [x + height, y + width] : [x + width, y + height];
      const whole = [x, y, width, height].every((length) => Number.isInteger(length) && length >= 0);
      if (!whole || right > image.width || bottom > image.height) {
        this.fail(
          `frame "${name}", from ${x},${y} to ${right},${bottom}, is not in its ${image.width}x${image.height} image`,
        );
      }
      this.indexes.set(name, index);
      return { name, x, y, width, height, rotated, fullWidth, fullHeight, offsetX, offsetY, anchorX, anchorY };
    });
    this.animations = new Map(
      Object.entries(animations).map(([name, { frames, ms = DEFAULT_FRAME_MS, loop = true }]) => {
        const indexes = frames.map((frame) => this.indexOf(frame));
        const clip = new AnimationClip(indexes, ms, loop);
        if (!(clip.durationMs > 0)) this.fail(`animation "${name}" needs frames, and a time above 0 for each`);
        return [name, clip];
      }),
    );
  }

  /** The index of a frame, for a batch's `frame` column. It throws if there is no such frame. */
  indexOf(frame: number | string): number {
    const index = typeof frame === 'number' ? frame : this.indexes.get(frame);
    return index !== undefined && this.frames[index] ? index : this.fail(`it has no frame "${frame}"`);
  }

  /** It throws if there is no such animation. */
  animation(name: string): AnimationClip {
    const known = [...this.animations.keys()].join(', ') || 'none';
    return this.animations.get(name) ?? this.fail(`it has no animation "${name}" (it has ${known})`);
  }

  /**
   * A new collision mask of a frame's full size, in the world's units: solid where the alpha is at least `threshold`.
   * Its top left is the frame's, whatever the anchor.
   */
  mask(frame: number | string, threshold = 128): Bitmap {
    const { image, scale } = this;
    const { x, y, width, height, rotated, fullWidth, fullHeight, offsetX, offsetY } = this.frames[this.indexOf(frame)];
    const mask = new Bitmap(Math.ceil(fullWidth / scale), Math.ceil(fullHeight / scale));
    for (let row = 0; row < mask.height; row++) {
      for (let column = 0; column < mask.width; column++) {
        const across = Math.floor((column + 0.5) * scale) - offsetX;
        const down = Math.floor((row + 0.5) * scale) - offsetY;
        if (across < 0 || down < 0 || across >= width || down >= height) continue;
        const pixel = rotated
          ? (y + across) * image.width + x + height - 1 - down
          : (y + down) * image.width + x + across;
        if (image.data[4 * pixel + 3] >= threshold) mask.fillRect(column, row, 1, 1);
      }
    }
    return mask;
  }

  private fail(reason: string): never {
    throw new RangeError(`Sheet "${this.name}": ${reason}.`);
  }
}
