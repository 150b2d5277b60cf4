// One contender that draws. Every frame ends by reading a pixel back, so none starts behind a queue.
import { type Trial, takeTurn } from '../trial.ts';
import { type Painter, readPixels } from './context.ts';
import { DrawCalls } from './draw-calls.ts';

const COMPILING_MS = 1500;

/** `findFaults` judges the last frame. */
export function startPainting(painter: Painter, count: number, findFaults: (steps: number) => string[]): Trial {
  const drawCalls = new DrawCalls();
  const isOnCanvas = painter.context instanceof CanvasRenderingContext2D;
  let steps = 0;
  const trial: Trial = {
    step(): void {
      painter.step();
      steps++;
    },
    finish: () => readPixels(painter.context, 1, 1),
    verify(): string[] {
      if (isOnCanvas) drawCalls.watch(painter.context);
      drawCalls.sprites = 0;
      trial.step();
      const isCountRight = painter.blits || drawCalls.sprites === count;
      return [...findFaults(steps), ...(isCountRight ? [] : [`its draw calls held ${drawCalls.sprites} sprites`])];
    },
  };
  if (isOnCanvas) return trial;
  drawCalls.watch(painter.context);
  // A software rasteriser draws too few frames for V8 to optimise what runs once in each, as it would in a game.
  drawCalls.emptied = true;
  takeTurn(trial, COMPILING_MS);
  drawCalls.emptied = false;
  return trial;
}
