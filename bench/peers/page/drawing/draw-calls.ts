// Stands between an engine and its context, to count the sprites that it draws or to empty its draw calls.
import type { Context } from './context.ts';

/** Every contender spends six indices on a quad, as two triangles or as a strip with repeated ends. */
const INDICES_PER_QUAD = 6;

/** Which argument says how much to draw, and how much of that makes a sprite. */
const WEBGL_DRAWS = [
  { method: 'drawElements', argument: 1, perSprite: INDICES_PER_QUAD },
  { method: 'drawElementsInstanced', argument: 4, perSprite: 1 },
  { method: 'drawArraysInstanced', argument: 3, perSprite: 1 },
];

export class DrawCalls {
  sprites = 0;
  /** While set, each WebGL draw call is still made, but for no vertices. */
  emptied = false;

  /** Watching a 2D context costs a call a sprite, so do it only when the timing is over. */
  watch(context: Context): void {
    if (context instanceof CanvasRenderingContext2D) {
      intercept(context, 'drawImage', () => this.sprites++);
      return;
    }
    for (const { method, argument, perSprite } of WEBGL_DRAWS) {
      intercept(context, method, (args) => {
        if (this.emptied) args[argument] = 0;
        this.sprites += args[argument] / perSprite;
      });
    }
  }
}

function intercept(context: Context, method: string, before: (args: number[]) => void): void {
  const original: (...args: number[]) => void = Reflect.get(context, method);
  Reflect.set(context, method, (...args: number[]): void => {
    before(args);
    original.apply(context, args);
  });
}
