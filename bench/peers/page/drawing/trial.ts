// One contender that draws. Every frame ends by reading a pixel back, so none starts behind a queue.
import { type Trial, takeTurn } from '../trial.ts';
import { type Context, type Painter, readPixels } from './context.ts';

const COMPILING_MS = 1500;
/** Every contender spends six indices on a quad, as two triangles or as a strip with repeated ends. */
const INDICES_PER_QUAD = 6;
/** Which argument says how much to draw, and how much of that makes a sprite. */
const WEBGL_DRAWS = [
  { method: 'drawElements', argument: 1, perSprite: INDICES_PER_QUAD },
  { method: 'drawElementsInstanced', argument: 4, perSprite: 1 },
  { method: 'drawArraysInstanced', argument: 3, perSprite: 1 },
];

/** `findFaults` judges the last frame. */
export function startPainting(painter: Painter, count: number, findFaults: (steps: number) => string[]): Trial {
  const { context } = painter;
  const isOnCanvas = context instanceof CanvasRenderingContext2D;
  let [steps, sprites] = [0, 0];
  const trial: Trial = {
    step(): void {
      painter.step();
      steps++;
    },
    finish: () => readPixels(context, 1, 1),
    verify(): string[] {
      // Watching a 2D context costs a call a sprite, so it waits until the timing is over.
      if (isOnCanvas) intercept(context, 'drawImage', () => sprites++);
      sprites = 0;
      trial.step();
      const isCountRight = painter.blits || sprites === count;
      return [...findFaults(steps), ...(isCountRight ? [] : [`its draw calls held ${sprites} sprites`])];
    },
  };
  if (isOnCanvas) return trial;
  // A software rasteriser draws too few frames for V8 to optimise what runs once in each, as it would in a game. So at
  // first each draw call is made for no vertices.
  let isCompiling = true;
  for (const { method, argument, perSprite } of WEBGL_DRAWS) {
    intercept(context, method, (args) => {
      if (isCompiling) args[argument] = 0;
      sprites += args[argument] / perSprite;
    });
  }
  takeTurn(trial, COMPILING_MS);
  isCompiling = false;
  return trial;
}

function intercept(context: Context, method: string, before: (args: number[]) => void): void {
  const original: (...args: number[]) => void = Reflect.get(context, method);
  Reflect.set(context, method, (...args: number[]): void => {
    before(args);
    original.apply(context, args);
  });
}
