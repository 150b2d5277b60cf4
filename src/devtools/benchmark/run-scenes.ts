// The scenes take turns, a round at a time, so that a busy spell widens every scene's noise and biases none.
import type { RendererKind } from '../../render/pick-renderer.ts';
import { TICKS_PER_SECOND } from '../../runtime/player/fixed-step.ts';
import { figuresOf, MS_PER_SECOND } from './figures.ts';
import { measureRound, type RoundPlan } from './measure-round.ts';
import { Playthrough } from './playthrough.ts';
import type { Round, SceneResult } from './report.ts';
import type { Scene } from './scene.ts';
import { type Session, withStage } from './session.ts';
import { titleOf } from './wording.ts';

export const ROUNDS = 5;
const FIRST_WARM_UP_FRAMES = 90;
const LATER_WARM_UP_FRAMES = 20;
/** A round may take this many times as long as it would at 60 frames a second. */
const TIME_ALLOWANCE = 1.5;

export async function runScenes(
  session: Session,
  scenes: readonly Scene[],
  renderers: readonly RendererKind[],
  seconds: number,
): Promise<SceneResult[]> {
  const entries = scenes.flatMap((scene) =>
    renderers.map((renderer) => ({
      scene,
      renderer,
      play: null as Playthrough | null,
      rounds: [] as Round[],
      about: { workload: '', rendererName: '', canvas: { width: 0, height: 0 } },
    })),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries) {
      const { scene, renderer } = entry;
      session.announce(`${titleOf({ name: scene.name, renderer })}, round ${round + 1} of ${ROUNDS}`);
      await withStage(session, scene.cartridge, renderer, async (stage) => {
        entry.play ??= new Playthrough(scene);
        entry.rounds.push(await measureRound(stage, entry.play, planRound(round, seconds), session.signal));
        const { width, height } = stage.canvas;
        entry.about = { workload: entry.play.workload, rendererName: stage.rendererName, canvas: { width, height } };
      });
      session.doneSteps++;
    }
  }
  return entries.map(({ scene: { id, name }, renderer, about, rounds }) => ({
    id,
    name,
    renderer,
    ...about,
    plannedFrames: ROUNDS * planRound(0, seconds).frames,
    ...figuresOf(rounds, session.refreshHz),
    rounds,
  }));
}

/** The game goes on from round to round, and each round starts at the same frame on every device. */
function planRound(round: number, seconds: number): RoundPlan {
  const frames = Math.round((seconds * TICKS_PER_SECOND) / ROUNDS);
  return {
    firstFrame: FIRST_WARM_UP_FRAMES + round * (frames + LATER_WARM_UP_FRAMES),
    warmUpFrames: round === 0 ? FIRST_WARM_UP_FRAMES : LATER_WARM_UP_FRAMES,
    frames,
    limitMs: (TIME_ALLOWANCE * seconds * MS_PER_SECOND) / ROUNDS,
  };
}
