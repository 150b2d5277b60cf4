// The services that every page shares.

import type { SessionSettings } from '../runtime/saves/session.ts';
import { Store } from '../runtime/saves/store.ts';
import { createNotices, type Notify } from '../runtime/ui/notices.ts';
import { createSettings } from './stored/settings.ts';

export const SAVES_LINK = { href: '#/saves', label: 'Saved games' };

const { area, notify: show } = createNotices();
/** It takes room of its own in each page, and so covers nothing. */
export const notices = area;
export const notify: Notify = (message, link) => {
  const dismiss = show(message, link);
  area.scrollIntoView({ block: 'nearest' });
  return dismiss;
};
export const store = new Store();
export const settings = createSettings(store, ({ label }) =>
  notify(`The browser’s storage is blocked or full, so your setting of “${label}” is not saved. It holds in this tab.`),
);

export interface Route {
  readonly name: string;
  readonly query: URLSearchParams;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** What the page before this one handed to `go`. */
  readonly handed: {
    chosen?: SessionSettings['chosen'];
    replay?: Uint8Array | string;
    optionsBefore?: Record<string, unknown>;
  };
  /** Opens a page afresh, even if it is the one in the address. */
  go(hash: string, handed: Route['handed']): void;
  /** Puts the page on the screen. */
  show(title: string, content: HTMLElement): void;
}
