import { button, el } from '../../runtime/ui/dom.ts';
import type { Route } from '../site.ts';
import { showTextPage } from './text-page.ts';

/** Says what went wrong, and offers a way on besides the welcome page. */
export function showMessage(
  route: Route,
  title: string,
  text: string,
  way?: 'reload' | { href: string; label: string },
): void {
  const link = typeof way === 'object' ? way : { href: '#/', label: 'See the games' };
  const action =
    way === 'reload'
      ? button('Reload', () => location.reload(), { class: 'button primary' })
      : el('a', { class: 'button primary', href: link.href }, link.label);
  showTextPage(route, title, el('p', { role: 'alert' }, text), el('p', {}, action));
}
