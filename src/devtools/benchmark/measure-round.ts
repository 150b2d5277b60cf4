// The measuring loop. It runs one tick a frame on a clock of its own, so the work is the same at any refresh rate.
import type { Stage } from '../../render/stage.ts';
import { TICKS_PER_SECOND } from '../../runtime/player/fixed-step.ts';
import { Screen } from '../../runtime/player/screen.ts';
import { GpuTimer } from '../gpu-timer.ts';
import { eachFrame } from './each-frame.ts';
import { MS_PER_SECOND, toThousandths } from './figures.ts';
import type { Playthrough } from './playthrough.ts';
import type { Round } from './report.ts';

const TICK_MS = MS_PER_SECOND / TICKS_PER_SECOND;
const SKIP_SLICE_MS = 30;
/** Enough to compile the shaders and fill the browser's queue of frames. */
const LEAST_WARM_UP_DRAWS = 4;
/** Making a new game is no part of a frame, so the clock stops until the browser has caught up. */
const FRAMES_AFTER_RESTART = 3;
const LEAST_MEASURED_FRAMES = 3;

export interface RoundPlan {
  /** The playthrough's frame at which measuring starts. */
  firstFrame: number;
  warmUpFrames: number;
  frames: number;
  limitMs: number;
}

export async function measureRound(
  stage: Stage,
  play: Playthrough,
  plan: RoundPlan,
  signal: AbortSignal,
): Promise<Round> {
  await skipTo(play, plan.firstFrame - plan.warmUpFrames, signal);
  const screen = new Screen(stage, play.scene.cartridge);
  stage.onInvalid = () => screen.invalidate();
  try {
    screen.show(play.game);
    await warmUp(screen, play, plan, signal);
    return await record(stage, screen, play, plan, signal);
  } finally {
    stage.onInvalid = null;
    screen.clear();
  }
}

/** Makes up, unseen, for the frames that the round before had no time for. */
function skipTo(play: Playthrough, frame: number, signal: AbortSignal): Promise<void> {
  return eachFrame(signal, () => {
    const deadlineMs = performance.now() + SKIP_SLICE_MS;
    while (play.frame < frame && performance.now() < deadlineMs) {
      play.restartIfOver();
      play.step();
    }
    return play.frame < frame;
  });
}

/** A slow device takes several ticks a frame here, and so gets to the same first frame in about the same time. */
function warmUp(screen: Screen, play: Playthrough, plan: RoundPlan, signal: AbortSignal): Promise<void> {
  const longestStride = Math.ceil(plan.warmUpFrames / LEAST_WARM_UP_DRAWS);
  let lastMs: number | undefined;
  return eachFrame(signal, (nowMs) => {
    const stride = Math.max(1, Math.min(Math.round((nowMs - (lastMs ?? nowMs)) / TICK_MS), longestStride));
    lastMs = nowMs;
    // The last frame has one tick, so that its cost does not spill into the first measured one.
    const goal = Math.max(play.frame + 1, Math.min(play.frame + stride, plan.firstFrame - 1));
    while (play.frame < goal) {
      if (play.restartIfOver()) screen.show(play.game);
      screen.catchUp();
      play.step();
      screen.deliverEvents();
    }
    screen.draw(play.frame * TICK_MS, 0);
    return play.frame < plan.firstFrame;
  });
}

async function record(
  stage: Stage,
  screen: Screen,
  play: Playthrough,
  plan: RoundPlan,
  signal: AbortSignal,
): Promise<Round> {
  const [simulationMs, drawMs, intervalMs] = [0, 1, 2].map(() => new Float64Array(plan.frames));
  const gpuMs: number[] = [];
  const gpuTimer = GpuTimer.create(stage, (ms) => gpuMs.push(toThousandths(ms)));
  let [count, measuredMs, restingFrames] = [0, 0, 0];
  let lastMs: number | undefined;
  try {
    await eachFrame(signal, (nowMs) => {
      if (lastMs !== undefined) measuredMs += intervalMs[count - 1] = nowMs - lastMs;
      if (count === plan.frames || (count >= LEAST_MEASURED_FRAMES && measuredMs > plan.limitMs)) return false;
      if (play.restartIfOver()) {
        screen.show(play.game);
        screen.draw(play.frame * TICK_MS, 0);
        restingFrames = FRAMES_AFTER_RESTART;
      }
      lastMs = restingFrames-- > 0 ? undefined : nowMs;
      if (lastMs === undefined) return true;
      screen.catchUp();
      const startMs = performance.now();
      play.step();
      simulationMs[count] = performance.now() - startMs;
      gpuTimer?.begin();
      const drawStartMs = performance.now();
      screen.deliverEvents();
      screen.draw(play.frame * TICK_MS, 0);
      drawMs[count++] = performance.now() - drawStartMs;
      gpuTimer?.end();
      return true;
    });
  } finally {
    gpuTimer?.destroy();
  }
  const list = (read: (frame: number) => number): number[] =>
    Array.from({ length: count }, (_, i) => toThousandths(read(i)));
  return {
    simulationMs: list((frame) => simulationMs[frame]),
    drawMs: list((frame) => drawMs[frame]),
    intervalMs: list((frame) => intervalMs[frame]),
    gpuMs,
  };
}
