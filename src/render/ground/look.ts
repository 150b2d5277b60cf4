import type { Rectangle } from 'pixi.js';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import type { RectVisitor } from '../../bitmap/changes.ts';
import type { ArrayTexture } from '../backend/array-texture.ts';
import type { CanvasSurface } from '../backend/canvas-surface.ts';

/** What a look writes to, and where in the ground its top left lies. */
export type Surface = Pick<CanvasSurface, 'pixels' | 'stride'> & Record<'across' | 'down', { readonly start: number }>;

/** How ground's bytes become colours: once as GLSL, and once as a loop that gives the same pixels. */
export interface Look {
  readonly name: string;
  /** A bitmap or a terrain, as far as drawing goes: a byte for each pixel, which is 0 where there is nothing. */
  readonly ground: Pick<Bitmap, 'width' | 'height' | 'stride' | 'pixels' | 'watch'>;
  /** How many steps from a changed pixel the colours can change with it. */
  readonly reach: { readonly sides: number; readonly up: number; readonly down: number };
  /** Defines `vec4 colorOf(int code, ivec2 at)`, which may use `uCodes`, `uStep`, `byteAt` and its own textures. */
  readonly shader: string;
  /** Whether it is enlarged smoothly, and not as square pixels. */
  readonly isSmooth?: boolean;
  /** If it knows of one, a box outside which all is clear. */
  readonly filled?: Rectangle;
  /** Whether those that it last created will no longer do. */
  readonly needsNewTextures?: boolean;

  /** The ground's pixels for each that is drawn, along one side, at this scale. It is a power of two. */
  stepAt(scale: number): number;
  /** By their names in `shader`. `uPicture` is the one that `takeRepainted` speaks of. */
  createTextures(): Record<string, ArrayTexture>;
  /** Brings itself up to date, and returns whether `uColors` has changed. */
  update?(): boolean;
  /** Visits where the colours have changed since the last call, though the ground has not. */
  takeRepainted?(visit: RectVisitor): void;
  /** Writes a box that is on the surface and not empty. It is in steps from the ground's top left, its end excluded. */
  paint(surface: Surface, step: number, left: number, top: number, right: number, bottom: number): void;
}
