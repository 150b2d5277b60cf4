import { expect, test } from 'vitest';
import { ICONS } from '../assets/site/icons.ts';

test('the icons that stand side by side in a board’s bar differ in over a third of their pixels', () => {
  const names = ['undo', 'redo', 'hint', 'restart', 'menu'];
  const difference = (a, b) => [...ICONS[a]].filter((pixel, i) => pixel !== ICONS[b][i]).length;
  const alike = names.flatMap((a, i) => names.slice(0, i).flatMap((b) => (difference(a, b) > 27 ? [] : `${a}, ${b}`)));
  expect(alike).toEqual([]);
});
