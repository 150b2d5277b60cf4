// Times one contender that draws. Every frame ends by reading a pixel back, so none starts behind a queue.
import type { Samples, Trial, Verdict } from '../protocol.ts';
import { repeatFor } from './repeat-for.ts';
import { readPixels } from './sprites/context.ts';
import { DrawCalls } from './sprites/draw-calls.ts';
import type { Painter } from './sprites/swarm.ts';

const COMPILING_MS = 1500;

export class PaintingTrial implements Trial {
  private readonly painter: Painter;
  private readonly count: number;
  private readonly findFaults: (steps: number) => string[];
  private readonly onWebgl: boolean;
  private readonly drawCalls = new DrawCalls();
  private readonly emptiesDraws: boolean;
  private steps = 0;

  /**
   * `findFaults` judges the last frame. An engine that draws in several batches has to wait, in its next upload, for a
   * slow GPU to finish the last one. With `emptiesDraws`, cpuMs leaves that out: it comes from frames that do all the
   * same but leave the GPU nothing to draw.
   */
  constructor(painter: Painter, count: number, findFaults: (steps: number) => string[], { emptiesDraws = false } = {}) {
    this.painter = painter;
    this.count = count;
    this.findFaults = findFaults;
    this.onWebgl = !(painter.context instanceof CanvasRenderingContext2D);
    this.emptiesDraws = emptiesDraws && this.onWebgl;
    if (!this.onWebgl) return;
    this.drawCalls.watch(painter.context);
    // A software rasteriser draws too few frames for V8 to optimise what runs once in each, as it would in a game.
    this.timeEmptyFrames(COMPILING_MS);
  }

  takeTurn(budgetMs: number): Samples {
    const whole = repeatFor(budgetMs, () => this.timeFrame());
    const unhindered = this.emptiesDraws ? this.timeEmptyFrames(budgetMs / 2) : whole;
    return {
      cpuMs: unhindered.map(({ submitMs }) => submitMs),
      submitMs: whole.map(({ submitMs }) => submitMs),
      frameMs: whole.map(({ frameMs }) => frameMs),
    };
  }

  async verify(): Promise<Verdict> {
    const { painter, drawCalls } = this;
    if (!this.onWebgl) drawCalls.watch(painter.context);
    drawCalls.sprites = 0;
    this.timeFrame();
    const faults = this.findFaults(this.steps);
    if (!painter.blits && !painter.uploaded && drawCalls.sprites !== this.count) {
      faults.push(`its draw calls held ${drawCalls.sprites} sprites`);
    }
    return { faults };
  }

  private timeEmptyFrames(budgetMs: number): { submitMs: number }[] {
    this.drawCalls.emptied = true;
    const times = repeatFor(budgetMs, () => this.timeFrame());
    this.drawCalls.emptied = false;
    return times;
  }

  private timeFrame(): { submitMs: number; frameMs: number } {
    const start = performance.now();
    this.painter.step();
    const submitted = performance.now();
    readPixels(this.painter.context, 1, 1);
    const finished = performance.now();
    this.steps++;
    return { submitMs: submitted - start, frameMs: finished - start };
  }
}
