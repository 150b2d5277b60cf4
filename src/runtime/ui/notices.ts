import { button, el } from './dom.ts';

const SHOWN_MS = 12_000;
const MOST_SHOWN = 2;

/** Shows a short message for a while, with a link after it if one is given. Returns the function that removes it sooner. */
export type Notify = (message: string, link?: { href: string; label: string }) => () => void;

/** `area` holds the messages. Put it where it covers no control. */
export function createNotices(): { area: HTMLElement; notify: Notify } {
  const area = el('div', { class: 'bulwark-notices', role: 'status' });
  const notify: Notify = (message, link) => {
    const same = [...area.children].find((shown) => shown.firstChild?.firstChild?.textContent === message);
    if (same) return () => same.remove();
    const dismiss = (): void => notice.remove();
    const text = el('span', {}, message, link && ' ', link && el('a', { href: link.href }, link.label));
    const notice = el('p', {}, text, button('×', dismiss, { 'aria-label': 'Dismiss' }));
    if (area.children.length >= MOST_SHOWN) area.firstChild?.remove();
    area.append(notice);
    setTimeout(dismiss, SHOWN_MS);
    return dismiss;
  };
  return { area, notify };
}
