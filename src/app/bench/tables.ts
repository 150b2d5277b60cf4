import { type Child, el } from '../../runtime/dom.ts';

/** The first cell of a row is its heading. On a narrow screen the table scrolls sideways, by keyboard too. */
export function createTable(label: string, headings: readonly string[], ...bodies: Child[][][]): HTMLElement {
  const toRow = ([heading, ...cells]: Child[]): HTMLElement =>
    el('tr', {}, el('th', { scope: 'row' }, heading), ...cells.map((cell) => el('td', {}, cell)));
  return el(
    'div',
    { class: 'bench-table', role: 'group', 'aria-label': label, tabindex: 0 },
    el(
      'table',
      { 'aria-label': label },
      el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
      ...bodies.map((rows) => el('tbody', {}, ...rows.map(toRow))),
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

/** A name with a quieter note beside it, or under it where room is short. */
export function withNote(name: string, note: string): HTMLElement {
  return el('span', {}, `${name} `, el('small', {}, note));
}
