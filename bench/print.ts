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
import { markdownTable } from './format.ts';

const CLEAR_LINE = '\r\x1b[K';

export function formatReport(report: Report): string {
  const scenes = report.scenes.map(
    (scene) =>
      `${titleOf(scene)}: ${describeFrames(scene)}\n${markdownTable(['ms', ...TIME_HEADINGS], timeRows(scene))}`,
  );
  return paragraphs(
    listOf(environmentRows(report)),
    ...scenes,
    report.ramps.map((ramp) => `${titleOf(ramp)}: ${describeRamp(ramp)}`).join('\n'),
    scenes.length > 0 ? listOf(DEFINITIONS) : '',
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
    rows.length > 0 ? markdownTable(['Against the baseline', 'Mean, in ms', ...CHANGE_HEADINGS], rows) : '',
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

const listOf = (facts: typeof DEFINITIONS): string => facts.map((fact) => fact.join(': ')).join('\n');

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}
