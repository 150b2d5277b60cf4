import { button, el } from './dom.ts';

const SHOWN_MS = 12_000;
const MOST_SHOWN = 2;

/** Adds a place for short messages to `parent`, and returns the function that shows one. */
export function createNotices(parent: HTMLElement): (message: string) => void {
  const area = el('div', { class: 'bulwark-notices', role: 'status' });
  parent.append(area);
  return (message) => {
    for (const shown of area.children) if (shown.firstChild?.textContent === message) return;
    const dismiss = (): void => notice.remove();
    const notice = el('p', {}, el('span', {}, message), button('×', dismiss, { 'aria-label': 'Dismiss' }));
    if (area.children.length >= MOST_SHOWN) area.firstChild?.remove();
    area.append(notice);
    setTimeout(dismiss, SHOWN_MS);
  };
}
