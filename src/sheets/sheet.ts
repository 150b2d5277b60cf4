// Frames cut from one image, and the animations that run through them. It needs neither Pixi nor a DOM.
import { Bitmap, type RgbaImage } from '../bitmap/bitmap.ts';

/**
 * One picture of a sheet. Lengths are in the image's pixels.
 * @example
 * ```ts
 * const { fullWidth, fullHeight } = sheet.frames[sheet.indexOf('idle')];
 * ```
 */
export interface Frame {
  /** Its name in the file, or else its index as text. */
  readonly name: string;
  /** `x` and `y` are the top left of its pixels in the image. */
  readonly x: number;
  readonly y: number;
  /** `width` and `height` are the size of its pixels when upright. */
  readonly width: number;
  readonly height: number;
  /** Whether the image holds it turned a quarter clockwise. */
  readonly rotated: boolean;
  /**
   * `fullWidth` and `fullHeight` are its size before empty borders were trimmed off. `offsetX` and `offsetY` are where
   * its pixels lie in that.
   */
  readonly fullWidth: number;
  readonly fullHeight: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** `anchorX` and `anchorY` are the point that it turns, flips and scales about, from 0 to 1 of the full size. */
  readonly anchorX: number;
  readonly anchorY: number;
}

/** A frame that is upright, untrimmed and anchored at its top left, unless it says otherwise. */
export type FrameCut = Pick<Frame, 'x' | 'y' | 'width' | 'height'> & Partial<Frame>;

/** Describes an animation, for a sheet's `animations`. */
export interface AnimationSettings {
  /** The indexes or names of its frames, in the order shown. */
  readonly frames: readonly (number | string)[];
  /** How long every frame shows, or a time for each. It is 100 if left out. */
  readonly ms?: number | readonly number[];
  /** It is true unless set. An animation that does not loop rests on its last frame. */
  readonly loop?: boolean;
}

/** What every way of making a sheet takes. */
export interface SheetSettings {
  /** What errors and the debug overlay call it. */
  name?: string;
  /**
   * The anchor of frames that have none of their own, where `[0.5, 0.5]` is the middle. It also replaces the pivots of
   * Aseprite's slices, and a packer's default that is on every frame. It is the top left if left out.
   */
  anchor?: readonly [x: number, y: number];
  /** How many pixels of the image make one unit of the world. It is 1 if left out. */
  scale?: number;
  /** Blends neighbouring pixels when it is scaled or turned. Leave it out for pixel art. */
  smooth?: boolean;
  /** Animations of your own, by name. */
  animations?: Readonly<Record<string, AnimationSettings>>;
  /** @internal For each tag of the file that cannot be played, why not. */
  unplayable?: ReadonlyMap<string, string>;
}

export const DEFAULT_FRAME_MS = 100;
const MOST_FRAMES = 65_535;

/**
 * An animation of a sheet, with its frames looked up. A batch plays these by itself, so you need one only to pick
 * frames by hand.
 * @example
 * ```ts
 * const frame = sheet.animation('walk').frameAt((world.tick * 1000) / 60);
 * ```
 */
export class AnimationClip {
  /** The indexes of its frames in the sheet, in the order shown. */
  readonly frames: readonly number[];
  /** How long it takes to play once. */
  readonly durationMs: number;
  /** Whether it starts again. If not, it rests on its last frame. */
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

  /** Returns the index in the sheet of the frame that shows this long after the start. */
  frameAt(ms: number): number {
    const { endsMs } = this;
    const withinMs = this.loop ? ms % this.durationMs : ms;
    let step = 0;
    while (step < endsMs.length - 1 && withinMs >= endsMs[step]) step++;
    return this.frames[step];
  }
}

/**
 * Frames that are cut from one image, up to 65,535, and the animations that run through them. It never changes, holds
 * nothing that must be freed, and may be shared by any number of batches. It needs no DOM, so rules may take their
 * masks from it.
 * @example
 * ```ts
 * const masks = sheet.frames.map((_, frame) => sheet.mask(frame));
 * const arena = createWorld({ seed: 1, width: 640, height: 360, masks });
 * ```
 */
export class Sheet {
  /** What errors and the debug overlay call it. */
  readonly name: string;
  /** Its pixels. Do not write to them, since batches read them only once. */
  readonly image: RgbaImage;
  /** Its frames, by index. */
  readonly frames: readonly Frame[];
  /** How many pixels of the image make one unit of the world. */
  readonly scale: number;
  /** Whether neighbouring pixels are blended when it is scaled or turned. */
  readonly smooth: boolean;
  /** Its animations, by name. */
  readonly animations: ReadonlyMap<string, AnimationClip>;
  private readonly indexes = new Map<string, number>();
  private readonly unplayable: ReadonlyMap<string, string> | undefined;

  /** Cuts frames of your own choosing. It throws a `RangeError` for one that is not in the image. */
  constructor(image: RgbaImage, cuts: readonly FrameCut[], settings: SheetSettings = {}) {
    const { name = 'sheet', anchor = [0, 0], scale = 1, smooth = false, animations = {} } = settings;
    this.name = name;
    this.image = image;
    this.scale = scale;
    this.smooth = smooth;
    this.unplayable = settings.unplayable;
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

  /** Returns the index of a frame, for a batch's `frame` column. It throws if there is no such frame. */
  indexOf(frame: number | string): number {
    const index = typeof frame === 'number' ? frame : this.indexes.get(frame);
    return index !== undefined && this.frames[index] ? index : this.fail(`it has no frame "${frame}"`);
  }

  /** Returns an animation by its name. It throws if there is no such animation. */
  animation(name: string): AnimationClip {
    const known = [...this.animations.keys()].join(', ') || 'none';
    const reason = this.unplayable?.get(name) ?? `it has no animation "${name}"`;
    return this.animations.get(name) ?? this.fail(`${reason} (it has ${known})`);
  }

  /**
   * Returns a new collision mask of a frame's full size, in the world's units. It is solid where the alpha is at least
   * `threshold`, which is 128 if left out. Its top left is the frame's, whatever the anchor.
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
