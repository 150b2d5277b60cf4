import { compareReports } from '../../devtools/benchmark/compare.ts';
import type { Change, Report } from '../../devtools/benchmark/report.ts';
import {
  CHANGE_HEADINGS,
  changeCells,
  describeComparison,
  MEASURE_LABELS,
  titleOf,
} from '../../devtools/benchmark/wording.ts';
import { type Child, el } from '../../runtime/ui/dom.ts';
import { createTable } from './tables.ts';

export function createComparison(fileName: string, baseline: Report, report: Report): HTMLElement {
  const comparison = compareReports(baseline, report);
  const { changes, warnings, regressed } = comparison;
  const groups = [...new Set(changes.map(titleOf))].map((title) => ({
    title,
    rows: changes.filter((change) => titleOf(change) === title).map(toRow),
  }));
  return el(
    'section',
    { class: 'bench-comparison' },
    el('h2', { tabindex: -1 }, `Compared with ${fileName}`),
    el('p', {}, el('strong', { class: regressed && 'bench-slower' }, describeComparison(comparison))),
    warnings.length > 0 && el('ul', { class: 'bench-warning' }, ...warnings.map((warning) => el('li', {}, warning))),
    changes.length > 0 && createTable('Changes', ['Mean, in ms', ...CHANGE_HEADINGS], ...groups),
  );
}

function toRow(change: Change): Child[] {
  const [verdict, ...times] = changeCells(change);
  return [MEASURE_LABELS[change.measure], el('span', { class: `bench-${change.verdict}` }, verdict), ...times];
}
