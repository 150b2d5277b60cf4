import { type Summary, summarize } from '../statistics.ts';
import type { RampResult, Report, SceneResult } from './report.ts';
import { MEASURES } from './wording.ts';

type Cell = string | number | null | undefined;
type Column<Row> = readonly [heading: string, read: (row: Row) => Cell];

const STATISTICS: readonly (keyof Summary)[] = ['mean', 'p50', 'p95', 'p99', 'max'];

const SCENE_COLUMNS: readonly Column<SceneResult>[] = [
  ['frames', (scene) => scene.interval.count],
  ['missed_frames', (scene) => scene.missedFrames],
  ['average_fps', (scene) => scene.averageFps],
  ['one_percent_low_fps', (scene) => scene.onePercentLowFps],
  ...MEASURES.flatMap((measure) =>
    STATISTICS.map((name): Column<SceneResult> => [`${measure}_${name}_ms`, (scene) => scene[measure]?.[name]]),
  ),
];
const RAMP_COLUMNS: readonly Column<RampResult>[] = [
  ['ramp_median', ({ repeats }) => summarize(repeats).p50],
  ['ramp_lowest', ({ repeats }) => Math.min(...repeats)],
  ['ramp_highest', ({ repeats }) => Math.max(...repeats)],
];
const RUN_COLUMNS: readonly Column<Report>[] = [
  ['browser', ({ environment }) => environment.browser],
  ['gpu', ({ environment }) => environment.gpu],
  ['refresh_hz', ({ environment }) => environment.refreshHz],
  ['timer_resolution_ms', ({ environment }) => environment.timerResolutionMs],
  ['started_at', (report) => report.startedAt],
  ['void', (report) => report.void],
];

/** Indented, with each list of samples on one line. */
export function toJson(report: Report): string {
  return `${JSON.stringify(report, null, 2).replace(/\[\n[\d\s.,]+\]/g, (list) => list.replace(/\s/g, ''))}\n`;
}

/** A row for each scene or ramp on each renderer. */
export function toCsv(report: Report): string {
  const read = <Row>(columns: readonly Column<Row>[], row: Row | null): Cell[] =>
    columns.map(([, cellOf]) => (row ? cellOf(row) : null));
  const headings = [...SCENE_COLUMNS, ...RAMP_COLUMNS, ...RUN_COLUMNS].map(([heading]) => heading);
  const rows = [...report.scenes, ...report.ramps].map((result) => [
    result.id,
    result.name,
    result.renderer,
    ...read(SCENE_COLUMNS, 'rounds' in result ? result : null),
    ...read(RAMP_COLUMNS, 'repeats' in result ? result : null),
    ...read(RUN_COLUMNS, report),
  ]);
  return [['scene', 'name', 'renderer', ...headings], ...rows]
    .map((row) => `${row.map(toField).join(',')}\r\n`)
    .join('');
}

function toField(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run it as a formula.
  const text = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
