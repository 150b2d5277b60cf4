import { type Child, el } from '../../runtime/ui/dom.ts';

export interface RowGroup {
  title?: string;
  /** The first cell of a row is its heading. */
  rows: Child[][];
}

/** On a narrow screen the table scrolls sideways, by keyboard too. */
export function createTable(label: string, headings: readonly string[], ...groups: RowGroup[]): HTMLElement {
  const toRow = ([heading, ...cells]: Child[]): HTMLElement =>
    el('tr', {}, el('th', { scope: 'row' }, heading), ...cells.map((cell) => el('td', {}, cell)));
  const toTitle = (title: string): HTMLElement =>
    el('tr', {}, el('th', { scope: 'rowgroup', colspan: headings.length }, el('span', {}, title)));
  return el(
    'div',
    { class: 'bench-table', role: 'group', 'aria-label': label, tabindex: 0 },
    el(
      'table',
      { 'aria-label': label },
      el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
      ...groups.map(({ title, rows }) => el('tbody', {}, title && toTitle(title), ...rows.map(toRow))),
    ),
  );
}

export function createFacts(facts: readonly (readonly [name: string, value: string])[]): HTMLElement {
  return el(
    'dl',
    { class: 'bench-facts' },
    ...facts.flatMap(([name, value]) => [el('dt', {}, name), el('dd', {}, value)]),
  );
}
