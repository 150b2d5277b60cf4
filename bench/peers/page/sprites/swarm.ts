// The seeded work. Positions and speeds are whole pixels, so every contender owes exactly the same picture, and the
// peers get their fast paths: small integers in their objects, and no resampling on a canvas.
import { Random } from '../../../../src/ecs/random.ts';
import { SPRITE_FRAMES, SPRITE_HEIGHT_PX, SPRITE_WIDTH_PX } from './art.ts';

export const FIELD = { width: 896, height: 1024 };
/** Positions wrap round below these, so every sprite is always wholly in view. */
export const SPAN_X_PX = FIELD.width - SPRITE_WIDTH_PX + 1;
export const SPAN_Y_PX = FIELD.height - SPRITE_HEIGHT_PX + 1;
const MAX_SPEED_PX = 4;
const SEED = 1978;

export interface Swarm {
  readonly count: number;
  readonly startX: Int32Array;
  readonly startY: Int32Array;
  /** Pixels a frame, never 0. */
  readonly speedX: Int32Array;
  readonly speedY: Int32Array;
  readonly frame: Uint8Array;
}

export type Context = WebGLRenderingContext | WebGL2RenderingContext | CanvasRenderingContext2D;

/** A contender of the sprites scene. */
export interface Painter {
  readonly context: Context;
  /** Moves every sprite one step and draws them all. */
  step(): void;
  /** Set by one that writes the pixels itself, and so has no draw calls that could be counted. */
  readonly blits?: boolean;
  /** Set by one that draws nothing: reads back the positions that it uploaded. */
  uploaded?(): { x: Float32Array; y: Float32Array };
}

export function createSwarm(count: number): Swarm {
  const random = new Random(SEED);
  const column = (draw: () => number): Int32Array => Int32Array.from({ length: count }, draw);
  const speed = (): number => (1 + random.below(MAX_SPEED_PX)) * (random.below(2) * 2 - 1);
  return {
    count,
    startX: column(() => random.below(SPAN_X_PX)),
    startY: column(() => random.below(SPAN_Y_PX)),
    speedX: column(speed),
    speedY: column(speed),
    frame: Uint8Array.from(column(() => random.below(SPRITE_FRAMES.length))),
  };
}

/** Every peer moves its sprites with this, in one pass, wherever its engine keeps them. */
export function wrap(position: number, span: number): number {
  if (position < 0) return position + span;
  return position < span ? position : position - span;
}

export function moveObjects(objects: readonly { x: number; y: number }[], { count, speedX, speedY }: Swarm): void {
  for (let i = 0; i < count; i++) {
    const object = objects[i];
    object.x = wrap(object.x + speedX[i], SPAN_X_PX);
    object.y = wrap(object.y + speedY[i], SPAN_Y_PX);
  }
}
