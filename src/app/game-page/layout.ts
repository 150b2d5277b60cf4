import type { Listing } from '../../games/host/listing.ts';
import { el } from '../../runtime/ui/dom.ts';
import { homeLink } from '../pages/text-page.ts';

type Place = 'dock' | 'header' | 'variant' | 'bar' | 'layout' | 'above' | 'field' | 'below' | 'viewer' | 'announcer';

/** The places on a game's page: one slim bar, and under it the field with what stands around it. */
export function createLayout({ id, title }: Listing, darkRoom = false): Record<Place, HTMLElement> {
  const place = (name: string): HTMLElement => el('div', { class: `game-${name}` });
  const [bar, above, field, below, viewer] = ['actions', 'above', 'field', 'below', 'viewer'].map(place);
  const variant = el('span', { class: 'game-variant' });
  const header = el('header', { class: 'game-bar' }, homeLink(), el('h1', {}, title), variant, bar);
  const notices = el('div', { class: 'game-notices', 'data-notices': true });
  const layout = el('div', { class: 'game-layout' }, notices, above, field, below, viewer);
  const announcer = el('div', { class: 'unseen', 'aria-live': 'polite' });
  const game = el('div', { class: `game game-${id}` }, header, el('div', { class: 'game-room' }, layout), announcer);
  const dock = el('div', { class: `game-page bulwark-dock${darkRoom ? ' dark-room' : ''}` }, el('main', {}, game));
  return { dock, header, variant, bar, layout, above, field, below, viewer, announcer };
}
