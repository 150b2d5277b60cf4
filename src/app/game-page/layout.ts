import { button, el } from '../../runtime/dom.ts';
import type { Listing } from '../listing.ts';
import { homeLink } from '../pages/sheet.ts';
import { notify } from '../site.ts';

type Place = 'dock' | 'layout' | 'tools' | 'above' | 'field' | 'below' | 'actions' | 'viewer' | 'announcer';

/** The places on a game's page. */
export function createLayout({ id, title }: Listing): Record<Place, HTMLElement> {
  const help = el('a', { class: 'button', href: `#/instructions?game=${id}`, 'data-icon': 'help' }, 'Help');
  const fullScreen = document.fullscreenEnabled && button('Full screen', toggleFullScreen, { 'data-icon': 'full' });
  const tools = el('div', { class: 'game-tools' }, help, fullScreen);
  const above = el('div', { class: 'game-above' });
  const field = el('div', { class: 'game-field' });
  const below = el('div', { class: 'game-below' });
  const actions = el('div', { class: 'game-actions' });
  const viewer = el('div', { class: 'game-viewer' });
  const announcer = el('div', { class: 'unseen', 'aria-live': 'polite' });
  const layout = el(
    'div',
    { class: `game game-${id}` },
    el('header', { class: 'game-title' }, homeLink(), el('h1', {}, title)),
    el('div', { class: 'game-centre' }, above, field, below),
    actions,
    viewer,
    tools,
    announcer,
  );
  const dock = el('div', { class: 'game-page bulwark-dock' }, el('main', {}, layout));
  return { dock, layout, tools, above, field, below, actions, viewer, announcer };
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => notify('The browser would not go to full screen.'));
}
