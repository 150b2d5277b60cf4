// The measuring loop. It runs one tick a frame on a clock of its own, so the work is the same at any refresh rate.
import type { Stage } from '../../render/stage.ts';
import { TICKS_PER_SECOND } from '../../runtime/player/fixed-step.ts';
import { Screen } from '../../runtime/player/screen.ts';
import { createGpuTimer, type GpuTimer } from '../gpu-timer.ts';
import { MS_PER_SECOND, toThousandths } from './figures.ts';
import { nextFrame } from './next-frame.ts';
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
  const round: Round = { simulationMs: [], drawMs: [], intervalMs: [], gpuMs: [] };
  const gpuTimer = createGpuTimer(stage, (ms) => round.gpuMs.push(toThousandths(ms)));
  stage.onInvalid = () => screen.invalidate();
  try {
    screen.show(play.game);
    await warmUp(screen, play, plan, signal);
    let nowMs = await nextFrame(signal);
    for (let frame = 0, measuredMs = 0; frame < plan.frames; frame++) {
      if (frame >= LEAST_MEASURED_FRAMES && measuredMs > plan.limitMs) break;
      if (play.restartIfOver()) {
        screen.show(play.game);
        screen.draw(play.frame * TICK_MS, 0);
        for (let rest = 0; rest < FRAMES_AFTER_RESTART; rest++) nowMs = await nextFrame(signal);
      }
      timeFrame(screen, play, gpuTimer, round);
      const lastMs = nowMs;
      nowMs = await nextFrame(signal);
      round.intervalMs.push(toThousandths(nowMs - lastMs));
      measuredMs += nowMs - lastMs;
    }
    return round;
  } finally {
    gpuTimer?.destroy();
    stage.onInvalid = null;
    screen.clear();
  }
}

/** Makes up, unseen, for the frames that the round before had no time for. */
async function skipTo(play: Playthrough, frame: number, signal: AbortSignal): Promise<void> {
  do {
    await nextFrame(signal);
    const deadlineMs = performance.now() + SKIP_SLICE_MS;
    while (play.frame < frame && performance.now() < deadlineMs) {
      play.restartIfOver();
      play.step();
    }
  } while (play.frame < frame);
}

/** A slow device takes several ticks a frame here, and so gets to the same first frame in about the same time. */
async function warmUp(screen: Screen, play: Playthrough, plan: RoundPlan, signal: AbortSignal): Promise<void> {
  const longestStride = Math.ceil(plan.warmUpFrames / LEAST_WARM_UP_DRAWS);
  let lastMs: number | undefined;
  while (play.frame < plan.firstFrame) {
    const nowMs = await nextFrame(signal);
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
  }
}

function timeFrame(screen: Screen, play: Playthrough, gpuTimer: GpuTimer | null, round: Round): void {
  screen.catchUp();
  const startMs = performance.now();
  play.step();
  round.simulationMs.push(toThousandths(performance.now() - startMs));
  gpuTimer?.begin();
  const drawStartMs = performance.now();
  screen.deliverEvents();
  screen.draw(play.frame * TICK_MS, 0);
  round.drawMs.push(toThousandths(performance.now() - drawStartMs));
  gpuTimer?.end();
}
