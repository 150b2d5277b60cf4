import { type Change, compareReports } from '../../devtools/benchmark/compare.ts';
import type { Report } from '../../devtools/benchmark/report.ts';
import {
  CHANGE_HEADINGS,
  changeCells,
  describeComparison,
  MEASURE_LABELS,
  titleOf,
} from '../../devtools/benchmark/wording.ts';
import { type Child, el } from '../../runtime/dom.ts';
import { createTable, withNote } from './tables.ts';

export function createComparison(fileName: string, baseline: Report, report: Report): HTMLElement {
  const comparison = compareReports(baseline, report);
  const { changes, warnings, regressed } = comparison;
  const bodies = [...new Set(changes.map(titleOf))].map((title) =>
    changes.filter((change) => titleOf(change) === title).map(toRow),
  );
  return el(
    'section',
    { class: 'bench-comparison' },
    el('h2', { tabindex: -1 }, `Compared with ${fileName}`),
    el('p', {}, el('strong', { class: regressed && 'bench-slower' }, describeComparison(comparison))),
    warnings.length > 0 && el('ul', { class: 'bench-warning' }, ...warnings.map((warning) => el('li', {}, warning))),
    changes.length > 0 && createTable('Changes', ['Mean, in ms', ...CHANGE_HEADINGS], ...bodies),
  );
}

function toRow(change: Change): Child[] {
  const cells = changeCells(change);
  const verdict = el('span', { class: `bench-${change.verdict}` }, cells.pop());
  return [withNote(titleOf(change), MEASURE_LABELS[change.measure]), ...cells, verdict];
}
