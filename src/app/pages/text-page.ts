import { type Child, el } from '../../runtime/ui/dom.ts';
import type { Route } from '../site.ts';

export function homeLink(): HTMLElement {
  return el('a', { class: 'button', href: '#/', 'data-icon': 'home', title: 'Back to the welcome page' }, 'Home');
}

/** A page of text: a way home, a heading and the content. */
export function showTextPage(route: Route, title: string, ...content: Child[]): void {
  route.show(title, el('main', { class: 'sheet' }, el('header', {}, homeLink(), el('h1', {}, title)), ...content));
}
