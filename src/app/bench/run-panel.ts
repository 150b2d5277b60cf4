import type { Remote } from '../../devtools/benchmark/remote.ts';
import { runBenchmark } from '../../devtools/benchmark/run.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { RAMPS, SCENES } from './catalogue.ts';

/** The stage, the progress and the way to cancel, shown only during a run. Cancelling or leaving is an AbortError. */
export function createRunPanel(pageSignal: AbortSignal): { element: HTMLElement; run: Remote['run'] } {
  let running: AbortController | undefined;
  const cancel = (): void => running?.abort();
  const label = el('p');
  const progress = el('progress', { value: 0, 'aria-label': 'Progress' });
  const cancelButton = button('Cancel', cancel, { class: 'button' });
  const stage = el('div', { class: 'bench-stage', role: 'img', 'aria-label': 'The scene being measured' });
  const element = el(
    'section',
    { hidden: true },
    el('h2', { class: 'unseen' }, 'Running'),
    el('div', { class: 'bench-progress' }, label, progress, cancelButton),
    stage,
  );
  pageSignal.addEventListener('abort', cancel);
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal: pageSignal });

  return {
    element,
    async run({ sceneIds, ramp, renderer, seconds }, onProgress) {
      running = new AbortController();
      element.hidden = false;
      cancelButton.focus();
      scrollTo(0, 0);
      try {
        return await runBenchmark(stage, {
          scenes: SCENES.filter(({ id }) => sceneIds.includes(id)),
          ramps: ramp ? RAMPS : [],
          renderer,
          seconds,
          signal: running.signal,
          onProgress(fraction, text) {
            progress.value = fraction;
            label.textContent = text;
            onProgress?.(fraction, text);
          },
        });
      } finally {
        element.hidden = true;
      }
    },
  };
}
