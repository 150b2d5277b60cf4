import type { RendererKind } from '../../render/pick-renderer.ts';
import { countMissed, MS_PER_SECOND } from './figures.ts';
import { findLargest } from './find-largest.ts';
import { measureRound } from './measure-round.ts';
import { Playthrough } from './playthrough.ts';
import type { RampResult } from './report.ts';
import type { Ramp } from './scene.ts';
import { type Session, withStage } from './session.ts';
import { formatCount, titleOf } from './wording.ts';

export const REPEATS = 3;
/** A repeat's share of the progress bar, in rounds of a scene. */
export const STEPS_PER_REPEAT = 12;
const WARM_UP_FRAMES = 20;
const TRIAL_FRAMES = 60;
const ALLOWED_MISSES = 3;
/** Time for a trial's frames and its allowed misses. One that needs more has failed. */
const TRIAL_PERIODS = TRIAL_FRAMES + 4 * ALLOWED_MISSES;

export async function runRamp(session: Session, ramp: Ramp, renderer: RendererKind): Promise<RampResult> {
  const { id, name, unit, min, max } = ramp;
  const { refreshHz, signal } = session;
  const limitMs = (TRIAL_PERIODS * MS_PER_SECOND) / refreshHz;
  const plan = { firstFrame: WARM_UP_FRAMES, warmUpFrames: WARM_UP_FRAMES, frames: TRIAL_FRAMES, limitMs };
  const repeats: number[] = [];
  let lastStep = 0;
  await withStage(session, ramp.sceneAt(min).cartridge, renderer, async (stage) => {
    const trial = async (load: number): Promise<boolean> => {
      const repeat = `repeat ${repeats.length + 1} of ${REPEATS}`;
      session.announce(`${titleOf({ name, renderer })}, ${repeat}: ${formatCount(load)} ${unit}`);
      const { intervalMs } = await measureRound(stage, new Playthrough(ramp.sceneAt(load)), plan, signal);
      // The number of trials is not known ahead, so the last step is kept for the repeat's end.
      if (session.doneSteps < lastStep - 1) session.doneSteps++;
      return intervalMs.length === TRIAL_FRAMES && countMissed(intervalMs, refreshHz) <= ALLOWED_MISSES;
    };
    // A second chance, or one stall on the way up would cap the whole search.
    const holds = async (load: number): Promise<boolean> => (await trial(load)) || trial(load);
    while (repeats.length < REPEATS) {
      lastStep = session.doneSteps + STEPS_PER_REPEAT;
      repeats.push(await findLargest(ramp, repeats.at(-1) ?? Math.round(Math.sqrt(min * max)), holds));
      session.doneSteps = lastStep;
    }
  });
  return { id, name, unit, renderer, min, max, repeats };
}
