import uPlot from 'uplot';
import uPlotStyles from 'uplot/dist/uPlot.min.css?inline';
import { missedAfterMs, samplesOf } from '../../devtools/benchmark/figures.ts';
import type { SceneResult } from '../../devtools/benchmark/report.ts';
import { formatMs, MEASURE_LABELS } from '../../devtools/benchmark/wording.ts';
import { adoptStyles, el } from '../../runtime/ui/dom.ts';
import { settings } from '../site.ts';
import { binSamples } from './histogram.ts';

const HEIGHT_PX = 220;
const FONT = '12px system-ui, sans-serif';
const MEASURES = ['interval', 'draw', 'simulation'] as const;
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

type Chart = Pick<uPlot.Options, 'series' | 'scales' | 'axes'> & { data: uPlot.AlignedData; description: string };

/** Fills `host` with a scene's frame-time plot and histogram, until `signal` aborts. */
export function showCharts(host: HTMLElement, scene: SceneResult, refreshHz: number, signal: AbortSignal): void {
  adoptStyles(uPlotStyles, signal);
  // A function, so that a redraw picks up a change of theme.
  const color = (name: string) => (): string => {
    // A canvas cannot read the two-theme value of a variable, so the page resolves it first.
    const probe = host.appendChild(document.createElement('span'));
    probe.style.color = `var(--${name})`;
    const resolved = getComputedStyle(probe).color;
    probe.remove();
    return resolved;
  };
  const axis = (label: string, size: number): uPlot.Axis => ({
    label,
    size,
    labelSize: 18,
    font: FONT,
    labelFont: FONT,
    incrs: WHOLE_STEPS,
    stroke: color('soft'),
    grid: { stroke: color('edge'), width: 1 },
    ticks: { show: false },
  });
  const fromZero: uPlot.Scale = { range: (_, __, max) => [0, Math.max(1, max * 1.1)] };
  const intervalsMs = samplesOf(scene.rounds, 'intervalMs');
  const { p50, max } = scene.interval;

  const keys = MEASURES.map((measure) => el('span', { class: 'bench-key' }, MEASURE_LABELS[measure]));
  for (const [i, key] of keys.entries()) key.style.setProperty('--key', `var(--${MEASURES[i]})`);
  addChart(host, signal, [el('strong', {}, 'Frame times'), ...keys], {
    description: `Frame times of ${intervalsMs.length} frames. The longest interval is ${formatMs(max)} ms.`,
    data: [
      intervalsMs.map((_, frame) => frame + 1),
      ...MEASURES.map((measure) => samplesOf(scene.rounds, `${measure}Ms`)),
    ],
    series: [{}, ...MEASURES.map((measure) => ({ stroke: color(measure), width: 1.5, points: { show: false } }))],
    scales: { x: { time: false }, y: fromZero },
    axes: [axis('Frame', 26), axis('ms', 36)],
  });

  const { widthMs, counts } = binSamples(intervalsMs, missedAfterMs(refreshHz));
  const bars = uPlot.paths.bars?.({ size: [0.85] });
  addChart(host, signal, [el('strong', {}, 'Histogram of intervals')], {
    description: `Histogram of frame intervals. The median is ${formatMs(p50)} ms.`,
    data: [counts.map((_, bin) => (bin + 0.5) * widthMs), counts],
    series: [{}, { fill: color('interval'), width: 0, paths: bars, points: { show: false } }],
    scales: { x: { time: false, range: [0, counts.length * widthMs] }, y: fromZero },
    axes: [axis('ms', 26), axis('Frames', 36)],
  });
}

function addChart(
  host: HTMLElement,
  signal: AbortSignal,
  caption: Node[],
  { data, description, ...options }: Chart,
): void {
  const frame = el('div', { role: 'img', 'aria-label': description });
  host.append(el('figure', {}, el('figcaption', {}, ...caption), frame));
  const size = (): { width: number; height: number } => ({ width: frame.clientWidth, height: HEIGHT_PX });
  const plot = new uPlot({ ...options, ...size(), legend: { show: false }, cursor: { show: false } }, data, frame);
  const sizeWatcher = new ResizeObserver(() => frame.clientWidth > 0 && plot.setSize(size()));
  sizeWatcher.observe(frame);
  settings.onOutsideChange(() => plot.redraw(), signal);
  signal.addEventListener('abort', () => {
    sizeWatcher.disconnect();
    plot.destroy();
  });
}
