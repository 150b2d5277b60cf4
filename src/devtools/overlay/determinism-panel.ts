import type { Random } from '../../ecs/random.ts';
import type { Player } from '../../runtime/player/player.ts';
import { button, el, setText } from '../../runtime/ui/dom.ts';
import { DeterminismCheck, stepAtRandom } from '../../timeline/determinism/check.ts';
import type { Game } from '../../timeline/game.ts';
import type { Panel } from './panel.ts';

const [MIN_INPUTS, MAX_INPUTS] = [600, 3600];
const SLICE_MS = 10;
const IDLE_LABEL = 'Check determinism';

/** Runs `checkDeterminism` on the shown game's rules, in worlds of its own and a slice at a time. */
export function createDeterminismPanel(player: Player, signal: AbortSignal): Panel {
  const verdict = el('pre', { role: 'status' });
  const progress = el('progress', { 'aria-label': 'Determinism check', hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;

  const finish = (text: string): void => {
    clearTimeout(timer);
    timer = undefined;
    progress.hidden = true;
    setText(toggle, IDLE_LABEL);
    setText(verdict, text);
  };
  const work = (steps: Generator<number, string>): void => {
    try {
      const deadlineMs = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < deadlineMs) step = steps.next();
      if (step.done) finish(step.value);
      else {
        progress.value = step.value;
        timer = setTimeout(work, 0, steps);
      }
    } catch (error) {
      finish(String(error));
    }
  };
  const toggle = button(IDLE_LABEL, () => {
    if (timer !== undefined) {
      finish('Stopped.');
      return;
    }
    setText(toggle, 'Stop checking');
    setText(verdict, '');
    progress.hidden = false;
    work(check(player.shown));
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
  return {
    title: 'Determinism',
    startsOpen: true,
    content: [el('div', { class: 'bulwark-row' }, toggle, progress), verdict],
    update() {},
  };
}

/** With the game's own inputs as far as they go, and then with random ones. */
function* check({ rules, options, log, firstTick }: Game): Generator<number, string> {
  const inputs = Math.max(MIN_INPUTS, Math.min(log.length, MAX_INPUTS));
  const step = (game: Game, random: Random): boolean =>
    (firstTick === 0 && game.tick < log.length && game.stepFrom(log)) || stepAtRandom(game, random);
  yield* new DeterminismCheck(rules, options).run(inputs, step);
  return `Repeatable: ${inputs} inputs gave the same state in three plays.`;
}
