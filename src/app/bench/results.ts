import { toCsv, toJson } from '../../devtools/benchmark/export.ts';
import type { Report, SceneResult } from '../../devtools/benchmark/report.ts';
import {
  describeFrames,
  describeRamp,
  environmentRows,
  formatCount,
  formatMs,
  RENDERER_LABELS,
  TIME_HEADINGS,
  timeRows,
  titleOf,
} from '../../devtools/benchmark/wording.ts';
import { button, el, messageOf } from '../../runtime/ui/dom.ts';
import { saveFile } from '../../runtime/ui/files.ts';
import { createFacts, createTable } from './tables.ts';

/** A report's sections. Their charts live until `signal` aborts. */
export function createResults(title: string, report: Report, signal: AbortSignal): HTMLElement[] {
  const fileName = `bulwark-bench-${report.startedAt.slice(0, 19).replace(/\D/g, '-')}`;
  const hasScenes = report.scenes.length > 0;
  const overview = el(
    'section',
    {},
    el('h2', { tabindex: -1 }, title),
    report.void !== null &&
      el('p', { class: 'bench-warning' }, el('strong', {}, 'Void. '), `${report.void} Do not use these figures.`),
    hasScenes && createOverview(report.scenes),
    hasScenes && el('p', { class: 'bench-note' }, 'Simulation, draw and interval are means, in milliseconds a frame.'),
    ...report.ramps.map((ramp) => el('p', {}, el('strong', {}, `${titleOf(ramp)}: `), describeRamp(ramp))),
    createFacts(environmentRows(report)),
    el(
      'p',
      { class: 'row bench-actions' },
      button('Export JSON', () => saveFile(`${fileName}.json`, toJson(report)), { class: 'button' }),
      button('Export CSV', () => saveFile(`${fileName}.csv`, toCsv(report), 'text/csv'), { class: 'button' }),
    ),
  );
  return hasScenes ? [overview, createDetail(report, signal)] : [overview];
}

function createOverview(scenes: readonly SceneResult[]): HTMLElement {
  return createTable('All scenes', ['Scene', 'FPS', '1% low', 'Missed', 'Simulation', 'Draw', 'Interval'], {
    rows: scenes.map((scene) => [
      el('span', {}, `${scene.name} `, el('small', {}, RENDERER_LABELS[scene.renderer])),
      scene.averageFps.toFixed(1),
      scene.onePercentLowFps.toFixed(1),
      `${formatCount(scene.missedFrames)} of ${formatCount(scene.interval.count)}`,
      ...[scene.simulation, scene.draw, scene.interval].map(({ mean }) => formatMs(mean)),
    ]),
  });
}

function createDetail({ scenes, environment }: Report, signal: AbortSignal): HTMLElement {
  const body = el('div');
  let shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());
  const show = (): void => {
    shown.abort();
    shown = new AbortController();
    const scene = scenes[select.selectedIndex];
    const charts = el('div', { class: 'bench-charts' });
    const gpuNote = scene.renderer === 'webgl' && !scene.gpu ? ' The browser gave no GPU times.' : '';
    body.replaceChildren(
      el('p', {}, `${describeFrames(scene)}.`),
      createTable('Frame times', ['ms', ...TIME_HEADINGS], { rows: timeRows(scene) }),
      charts,
      el(
        'p',
        { class: 'bench-note' },
        `${scene.rendererName}, ${scene.canvas.width} × ${scene.canvas.height} pixels.${gpuNote}`,
      ),
    );
    // On demand, so that the figures still show where the chart library cannot start.
    const life = shown.signal;
    import('./charts.ts')
      .then(({ showCharts }) => life.aborted || showCharts(charts, scene, environment.refreshHz, life))
      .catch((error) => charts.replaceChildren(el('p', {}, `The charts could not be drawn. ${messageOf(error)}`)));
  };
  const select: HTMLSelectElement = el(
    'select',
    { 'aria-label': 'Scene to show', change: show },
    ...scenes.map((scene) => el('option', {}, titleOf(scene))),
  );
  show();
  return el('section', {}, el('div', { class: 'row bench-heading' }, el('h2', {}, 'Frame by frame'), select), body);
}
