// What the player last played with decides what the page tells them to do.

import { usesTouch } from '../../board/page/board-controls.ts';
import type { BoardHost } from '../../board/page/types.ts';
import { el } from '../../host/index.ts';

/** It is 'either' on a computer, until the first key or click. */
export type Hand = 'either' | 'keys' | 'pointer';

const LEGEND = [
  ['1–9', 'join'],
  ['Shift + arrows', 'select'],
  ['arrows', 'push'],
];

/** Adds the list of keys, which shows, as the digits do, unless the player points. Returns what gives the present hand. */
export function followHand({ layout, below, signal }: BoardHost, onChange: () => void): () => Hand {
  let hand: Hand;
  const use = (used: Hand): void => {
    hand = used;
    layout.dataset.hand = used;
    onChange();
  };
  const items = LEGEND.map(([keys, action]) => el('span', {}, el('kbd', {}, keys), ` ${action} `));
  below.append(el('p', { class: 'gravity-legend' }, ...items));
  layout.addEventListener('pointerdown', () => use('pointer'));
  window.addEventListener('keydown', () => use('keys'), { signal, capture: true });
  use(usesTouch() ? 'pointer' : 'either');
  return () => hand;
}
