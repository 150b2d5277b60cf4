import { type Summary, summarize } from '../statistics.ts';
import type { RampResult, Report, SceneResult } from './report.ts';
import { MEASURES } from './wording.ts';

type Cell = string | number | null | undefined;

const STATISTICS: readonly (keyof Summary)[] = ['mean', 'p50', 'p95', 'p99', 'max'];

/** Indented, with each list of samples on one line. */
export function toJson(report: Report): string {
  return `${JSON.stringify(report, null, 2).replace(/\[\n[\d\s.,]+\]/g, (list) => list.replace(/\s/g, ''))}\n`;
}

/** A row for each scene or ramp on each renderer. */
export function toCsv(report: Report): string {
  const rows = [...report.scenes, ...report.ramps].map((result) => Object.values(cellsOf(report, result)));
  return [Object.keys(cellsOf(report, {})), ...rows].map((row) => `${row.map(toField).join(',')}\r\n`).join('');
}

/** By their headings. What a result lacks is left empty. */
function cellsOf({ environment, ...report }: Report, result: Partial<SceneResult & RampResult>): Record<string, Cell> {
  const times = MEASURES.flatMap((measure) =>
    STATISTICS.map((name) => [`${measure}_${name}_ms`, result[measure]?.[name]]),
  );
  const { repeats } = result;
  return {
    scene: result.id,
    name: result.name,
    renderer: result.renderer,
    frames: result.interval?.count,
    missed_frames: result.missedFrames,
    average_fps: result.averageFps,
    one_percent_low_fps: result.onePercentLowFps,
    ...Object.fromEntries(times),
    ramp_median: repeats && summarize(repeats).p50,
    ramp_lowest: repeats && Math.min(...repeats),
    ramp_highest: repeats && Math.max(...repeats),
    browser: environment.browser,
    gpu: environment.gpu,
    refresh_hz: environment.refreshHz,
    timer_resolution_ms: environment.timerResolutionMs,
    started_at: report.startedAt,
    void: report.void,
  };
}

function toField(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run it as a formula.
  const text = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
