import type { Comparison, Report } from '../src/devtools/benchmark/report.ts';
import {
  CHANGE_HEADINGS,
  changeCells,
  DEFINITIONS,
  describeComparison,
  describeFrames,
  describeRamp,
  environmentRows,
  MEASURE_LABELS,
  TIME_HEADINGS,
  timeRows,
  titleOf,
} from '../src/devtools/benchmark/wording.ts';

type Rows = readonly (readonly string[])[];

const TIME_COLUMN_CHARS = 7;
const CLEAR_LINE = '\r\x1b[K';

export function formatReport(report: Report): string {
  const scenes = report.scenes.map((scene) => {
    const headings = ['ms', ...TIME_HEADINGS.map((heading) => heading.padStart(TIME_COLUMN_CHARS))];
    const rows = [headings, ...timeRows(scene)].map(([name, ...cells]) => [`  ${name}`, ...cells]);
    return `${titleOf(scene)}: ${describeFrames(scene)}\n${align(rows, 1)}`;
  });
  return paragraphs(
    align(environmentRows(report), 2),
    ...scenes,
    report.ramps.map((ramp) => `${titleOf(ramp)}: ${describeRamp(ramp)}`).join('\n'),
    scenes.length > 0 ? align(DEFINITIONS, 2) : '',
    report.void === null ? '' : `VOID. ${report.void} Do not use these figures.`,
  );
}

export function formatComparison(comparison: Comparison): string {
  const rows = comparison.changes.map((change) => [
    titleOf(change),
    MEASURE_LABELS[change.measure],
    ...changeCells(change),
  ]);
  return paragraphs(
    rows.length > 0 ? align([['Against the baseline', 'Mean, in ms', ...CHANGE_HEADINGS], ...rows], 2) : '',
    comparison.warnings.map((warning) => `Warning: ${warning}`).join('\n'),
    describeComparison(comparison),
  );
}

/** On standard error: one line that a terminal rewrites, or a line for each step in a log. */
export function showProgress(fraction: number, label: string): void {
  const { stderr } = process;
  const line = `${String(Math.floor(100 * fraction)).padStart(3)}%  ${label}`;
  stderr.write(stderr.isTTY ? CLEAR_LINE + line.slice(0, stderr.columns - 1) : `${line}\n`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}

/** The first `textColumns` go to the left, and the others to the right. */
function align(rows: Rows, textColumns: number): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
