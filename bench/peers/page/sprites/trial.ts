// Times one contender of the sprites scene. Every frame ends by reading a pixel back, so none starts behind a queue.
import type { Samples, Trial, Verdict } from '../../protocol.ts';
import { repeatFor } from '../repeat-for.ts';
import { keepCanvasesAccelerated, readPixels } from './context.ts';
import { DrawCalls } from './draw-calls.ts';
import { countWrongPixels, countWrongPositions } from './reference.ts';
import { createSwarm, FIELD, type Painter, type Swarm } from './swarm.ts';

export async function startSpriteTrial(create: (swarm: Swarm) => Promise<Painter>, count: number): Promise<Trial> {
  keepCanvasesAccelerated();
  const swarm = createSwarm(count);
  return new SpriteTrial(swarm, await create(swarm));
}

class SpriteTrial implements Trial {
  private readonly swarm: Swarm;
  private readonly painter: Painter;
  private readonly onWebgl: boolean;
  private readonly drawCalls = new DrawCalls();
  private steps = 0;

  constructor(swarm: Swarm, painter: Painter) {
    this.swarm = swarm;
    this.painter = painter;
    this.onWebgl = !(painter.context instanceof CanvasRenderingContext2D);
    if (this.onWebgl) this.drawCalls.watch(painter.context);
  }

  takeTurn(budgetMs: number): Samples {
    const whole = repeatFor(budgetMs, () => this.timeFrame());
    // An engine that draws in several batches has to wait, in its next upload, for a slow GPU to finish the last one.
    // That is not its own work, so cpuMs comes from frames that do all the same but leave the GPU nothing to draw.
    this.drawCalls.emptied = true;
    const unhindered = this.onWebgl ? repeatFor(budgetMs / 2, () => this.timeFrame()) : whole;
    this.drawCalls.emptied = false;
    return {
      cpuMs: unhindered.map(({ submitMs }) => submitMs),
      submitMs: whole.map(({ submitMs }) => submitMs),
      frameMs: whole.map(({ frameMs }) => frameMs),
    };
  }

  async verify(): Promise<Verdict> {
    const { painter, swarm, drawCalls } = this;
    if (!this.onWebgl) drawCalls.watch(painter.context);
    drawCalls.sprites = 0;
    this.timeFrame();
    if (painter.uploaded) {
      const wrong = countWrongPositions(painter.uploaded(), swarm, this.steps);
      return { faults: wrong > 0 ? [`${wrong} uploaded positions differ from the reference`] : [] };
    }
    const faults: string[] = [];
    const wrong = countWrongPixels(readPixels(painter.context, FIELD.width, FIELD.height), swarm, this.steps);
    if (wrong > 0) faults.push(`${wrong} pixels differ from the reference`);
    if (!painter.blits && drawCalls.sprites !== swarm.count)
      faults.push(`its draw calls held ${drawCalls.sprites} sprites`);
    return { faults };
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
