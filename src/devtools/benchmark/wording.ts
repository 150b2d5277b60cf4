// A report as rows of text, so that the page and the shell say the same thing.
import { summarize } from '../statistics.ts';
import { toThousandths } from './figures.ts';
import type { Change, Comparison, RampResult, Report, SceneResult } from './report.ts';

export const RENDERER_LABELS = { webgl: 'WebGL2', canvas: 'Canvas' } as const;
export const MEASURES = ['simulation', 'draw', 'interval', 'gpu'] as const;
export const MEASURE_LABELS = { simulation: 'Simulation', draw: 'Draw', interval: 'Interval', gpu: 'GPU' } as const;
export const TIME_HEADINGS = ['Mean', 'p50', 'p95', 'p99', 'Worst'] as const;
export const CHANGE_HEADINGS = ['Verdict', 'Change', 'Noise', 'Before', 'Now'] as const;
const VERDICT_LABELS = { slower: 'Slower', faster: 'Faster', same: 'Within noise' } as const;

export const DEFINITIONS: readonly (readonly [term: string, meaning: string])[] = [
  ['Simulation', 'The pilot’s input and one tick of the rules.'],
  ['Draw', 'The view and the renderer’s calls. Painting that the browser does later shows only in the interval.'],
  ['Interval', 'From one frame to the next. It cannot go below the display’s refresh period.'],
  ['Percentiles', 'By nearest rank, so each is a real frame.'],
  ['1% low', '1000 over the mean interval of the slowest 1% of frames, in frames a second.'],
  ['Missed', 'Frames whose interval is over 1.5 refresh periods.'],
];

export function formatMs(ms: number): string {
  return ms.toFixed(ms < 1 ? 3 : ms < 100 ? 2 : 1);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function titleOf({ name, renderer }: Pick<SceneResult, 'name' | 'renderer'>): string {
  return `${name} on ${RENDERER_LABELS[renderer]}`;
}

export function environmentRows({ environment, startedAt, seconds }: Report): [name: string, value: string][] {
  const { browser, system, cores, gpu, softwareGpu, refreshHz, timerResolutionMs, pixelRatio } = environment;
  return [
    ['Browser', `${browser} on ${system}${cores > 0 ? `, ${cores} ${cores === 1 ? 'core' : 'cores'}` : ''}`],
    ['GPU', gpu === null ? 'No WebGL2' : softwareGpu ? `None. Software renderer: ${gpu}` : gpu],
    ['Refresh rate', `${refreshHz} Hz, pixel ratio ${pixelRatio}`],
    ['Timer', `${timerResolutionMs} ms resolution`],
    ['Run', `${startedAt.slice(0, 16).replace('T', ' ')} UTC, ${seconds} s a scene`],
  ];
}

/** For each measure, its name and then a cell under each of `TIME_HEADINGS`. */
export function timeRows(scene: SceneResult): string[][] {
  return MEASURES.flatMap((measure) => {
    const times = scene[measure];
    if (!times) return [];
    return [[MEASURE_LABELS[measure], ...[times.mean, times.p50, times.p95, times.p99, times.max].map(formatMs)]];
  });
}

export function describeFrames({
  averageFps,
  onePercentLowFps,
  missedFrames,
  interval,
  plannedFrames,
}: SceneResult): string {
  const cutShort = interval.count < plannedFrames ? ` (time ran out before ${formatCount(plannedFrames)})` : '';
  const missed = `${formatCount(missedFrames)} of ${formatCount(interval.count)} frames missed`;
  return `${averageFps.toFixed(1)} FPS, 1% low ${onePercentLowFps.toFixed(1)}, ${missed}${cutShort}`;
}

export function describeRamp({ repeats, unit, min, max }: RampResult): string {
  const median = summarize(repeats).p50;
  const held = `${formatCount(median)} ${unit}${median === max ? ', the most there can be' : ''}`;
  const [lowest, highest] = [Math.min(...repeats), Math.max(...repeats)].map(formatCount);
  const spread = lowest === highest ? 'in all' : `${lowest} to ${highest} over`;
  return `${median === 0 ? `fewer than ${formatCount(min)} ${unit}` : held} (${spread} ${repeats.length} repeats)`;
}

/** A cell under each of `CHANGE_HEADINGS`. */
export function changeCells({ beforeMs, afterMs, noiseMs, verdict }: Change): string[] {
  const changeMs = toThousandths(afterMs - beforeMs);
  const signed = (value: number, digits: string): string => `${value < 0 ? '-' : value > 0 ? '+' : ''}${digits}`;
  const percent = Math.round((100 * changeMs) / beforeMs);
  const share = beforeMs > 0 ? ` (${signed(percent, `${Math.abs(percent)}%`)})` : '';
  const change = signed(changeMs, formatMs(Math.abs(changeMs))) + share;
  return [VERDICT_LABELS[verdict], change, `±${formatMs(noiseMs)}`, formatMs(beforeMs), formatMs(afterMs)];
}

export function describeComparison({ changes, regressed }: Comparison): string {
  if (changes.length === 0) return 'No scene could be compared.';
  const compared = new Set(changes.map(titleOf)).size;
  const results = compared === 1 ? 'one result' : `${compared} results`;
  if (!regressed) return `No regression in the ${results} compared: nothing is slower by more than the noise.`;
  const slower = new Set(changes.filter(({ verdict }) => verdict === 'slower').map(titleOf));
  return `Regression in ${[...slower].join('; ')}.`;
}
