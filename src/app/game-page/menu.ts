import type { Mounted } from '../../runtime/mount-settings.ts';
import { button, el } from '../../runtime/ui/dom.ts';
import { queryWithout } from '../address-of.ts';
import { notify, SAVES_LINK } from '../site.ts';

/** Puts the menu and its button in `header`, and returns the place in it for the game's own items. */
export function addMenu(header: HTMLElement, gameId: string, { player, buttons }: Mounted): HTMLElement {
  const link = (href: string, label: string, icon: string): HTMLAnchorElement =>
    el('a', { class: 'button', href, 'data-icon': icon }, label);
  const own = el('div', { class: 'game-menu-own' });
  const help = link('', 'Help', 'help');
  const fullScreen = document.fullscreenEnabled && button('Full screen', toggleFullScreen, { 'data-icon': 'full' });
  const common = el(
    'div',
    {},
    buttons.sound,
    fullScreen,
    buttons.replay,
    link(SAVES_LINK.href, SAVES_LINK.label, 'saves'),
    help,
    link('#/settings', 'Settings', 'options'),
    buttons.debug,
  );
  const menu = el('dialog', { class: 'game-menu', 'aria-label': 'Menu' }, own, common);

  let interrupted = false;
  const open = (): void => {
    const from = queryWithout(location.hash.split('?')[1] ?? '', 'replay', 'save');
    help.href = `#/instructions?${new URLSearchParams({ game: gameId, ...(from && { from }) })}`;
    interrupted = player.hasClock && !player.paused && player.mode !== 'demo';
    if (interrupted) player.setPaused(true);
    menu.showModal();
  };
  const resume = (): void => {
    if (interrupted) player.setPaused(false);
    interrupted = false;
  };
  // Before the item acts, which may pause again or open a dialog. A click on the backdrop has the dialog as its target.
  const clicked = ({ target }: MouseEvent): void => {
    const item = (target as Element).closest('a, button, input');
    if (target !== menu && !item) return;
    menu.close();
    player.input.takeKeys();
    if (!item?.matches('a')) resume();
  };
  menu.addEventListener('click', clicked, { capture: true });
  menu.addEventListener('cancel', () => {
    if (!interrupted) return;
    // Closing would put the focus back on the button, and the next shot would open the menu.
    menu.close();
    player.input.takeKeys();
    resume();
  });
  header.append(button('Menu', open, { 'data-icon': 'menu', 'aria-haspopup': 'dialog' }), menu);
  return own;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => notify('The browser would not go to full screen.'));
}
