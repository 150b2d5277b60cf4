import type { Choice, Remote, RemoteWindow } from '../../devtools/benchmark/remote.ts';
import { parseReport, REPORT_FILE, type Report } from '../../devtools/benchmark/report.ts';
import { DEFINITIONS } from '../../devtools/benchmark/wording.ts';
import { adoptStyles, button, el, messageOf } from '../../runtime/ui/dom.ts';
import { onFileDrop, pickFile } from '../../runtime/ui/files.ts';
import { requireBytesInLimit } from '../../timeline/files/replay/format.ts';
import styles from '../bench/bench.css?inline';
import { DEFAULT_SCENES, SCENES } from '../bench/catalogue.ts';
import { createComparison } from '../bench/comparison.ts';
import { createResults } from '../bench/results.ts';
import { createRunPanel } from '../bench/run-panel.ts';
import { createSetup } from '../bench/setup.ts';
import { createFacts } from '../bench/tables.ts';
import type { Route } from '../site.ts';
import { showTextPage } from './text-page.ts';

const INTRODUCTION =
  'Seeded scenes play themselves, one tick a frame, to show what a frame costs on this device. ' +
  'Keep the tab in view until the run ends.';

export function showBench(route: Route): void {
  let latest: Report | undefined;
  let baseline: { fileName: string; report: Report } | undefined;
  let shown = new AbortController();
  const panel = createRunPanel(route.signal);
  const status = el('p', { role: 'status', class: 'bench-status' });
  const results = el('div');
  const runButton = el('button', { type: 'submit', class: 'button primary' }, 'Run');

  const say = (text: string, { alarm = false } = {}): void => {
    status.textContent = text;
    status.classList.toggle('bench-alarm', alarm);
  };

  const showResults = (): void => {
    shown.abort();
    shown = new AbortController();
    if (latest) results.replaceChildren(...createResults('Results', latest, shown.signal));
    else if (baseline) results.replaceChildren(...createResults(baseline.fileName, baseline.report, shown.signal));
    if (latest && baseline) results.prepend(createComparison(baseline.fileName, baseline.report, latest));
  };

  const run: Remote['run'] = async (choice, onProgress) => {
    say('');
    // Nothing else is on the page meanwhile, so the stage stays in view and is all that the browser paints.
    idle.hidden = true;
    try {
      latest = await panel.run(choice, onProgress);
    } finally {
      idle.hidden = false;
    }
    showResults();
    results.querySelector('h2')?.focus();
    return latest;
  };

  const runFromForm = (choice: Choice): Promise<unknown> =>
    run(choice).catch((error) => {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      runButton.focus();
      say(cancelled ? 'The run was cancelled.' : messageOf(error), { alarm: !cancelled });
    });

  const openBaseline = async (file: File): Promise<void> => {
    if (idle.hidden) return;
    try {
      requireBytesInLimit(file.size, REPORT_FILE);
      baseline = { fileName: file.name, report: parseReport(new Uint8Array(await file.arrayBuffer())) };
      if (route.signal.aborted) return;
      showResults();
      say(latest ? `Opened ${file.name}.` : `Opened ${file.name}. Run the benchmark to compare with it.`);
    } catch (error) {
      say(`${file.name} was not opened. ${messageOf(error)}`, { alarm: true });
      status.scrollIntoView({ block: 'nearest' });
    }
  };

  const openButton = button('Open a report', () => pickFile(openBaseline), { class: 'button' });
  const idle: HTMLElement = el(
    'div',
    {},
    el(
      'section',
      {},
      el('p', { class: 'bench-lead' }, INTRODUCTION),
      createSetup(runFromForm, runButton, openButton),
      status,
    ),
    results,
    el('section', {}, el('h2', {}, 'What the figures mean'), createFacts(DEFINITIONS)),
  );

  const remoteWindow = window as RemoteWindow;
  const scenes = SCENES.map((scene) => ({ id: scene.id, byDefault: DEFAULT_SCENES.includes(scene) }));
  remoteWindow.bulwarkBench = { scenes, run };
  route.signal.addEventListener('abort', () => {
    shown.abort();
    delete remoteWindow.bulwarkBench;
  });
  adoptStyles(styles, route.signal);
  onFileDrop(document, route.signal, openBaseline);
  showTextPage(route, 'Benchmark', el('div', { class: 'bench' }, panel.element, idle));
}
