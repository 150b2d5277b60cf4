import type { Random } from '../../ecs/random.ts';
import type { Player } from '../../runtime/player/player.ts';
import { button, el, setText } from '../../runtime/ui/dom.ts';
import { DeterminismCheck, stepAtRandom } from '../../timeline/determinism/check.ts';
import type { Game } from '../../timeline/game.ts';
import { nextTask, runSlice } from '../../timeline/slices.ts';
import type { Panel } from './panel.ts';

const [MIN_INPUTS, MAX_INPUTS] = [600, 3600];
const SLICE_MS = 10;
const IDLE_LABEL = 'Check determinism';

/** Runs `checkDeterminism` on the shown game's rules, in worlds of its own and a slice at a time. */
export function createDeterminismPanel(player: Player, signal: AbortSignal): Panel {
  const verdict = el('pre', { role: 'status' });
  const progress = el('progress', { 'aria-label': 'Determinism check', hidden: true });
  let running: AbortController | undefined;
  const finish = (text: string): void => {
    running?.abort();
    progress.hidden = true;
    setText(toggle, IDLE_LABEL);
    setText(verdict, text);
  };
  const start = async (): Promise<void> => {
    running = new AbortController();
    setText(toggle, 'Stop checking');
    setText(verdict, '');
    progress.hidden = false;
    const [steps, stop] = [check(player.shown), running.signal];
    while (!stop.aborted && !signal.aborted) {
      const step = runSlice(steps, SLICE_MS);
      if (step.done) return finish(step.value);
      progress.value = step.value;
      await nextTask();
    }
  };
  const toggle = button(IDLE_LABEL, () =>
    progress.hidden ? start().catch((error) => finish(String(error))) : finish('Stopped.'),
  );
  return { content: [el('div', { class: 'bulwark-row' }, toggle, progress), verdict] };
}

/** With the game's own inputs as far as they go, and then with random ones. */
function* check({ rules, options, log, firstTick }: Game): Generator<number, string> {
  const inputs = Math.max(MIN_INPUTS, Math.min(log.length, MAX_INPUTS));
  const step = (game: Game, random: Random): boolean =>
    (firstTick === 0 && game.tick < log.length && game.stepFrom(log)) || stepAtRandom(game, random);
  yield* new DeterminismCheck(rules, options).run(inputs, step);
  return `Repeatable: ${inputs} inputs gave the same state in three plays.`;
}
