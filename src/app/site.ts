// The services that every page shares.
import { createNotices } from '../runtime/notices.ts';
import { Store } from '../runtime/storage/store.ts';
import { Settings } from './stored/settings.ts';

export const notify = createNotices(document.body);
export const store = new Store(() =>
  notify('The browser’s storage is blocked or full, so your progress is not being saved. You can play on.'),
);
export const settings = new Settings(store);

export interface Route {
  readonly name: string;
  readonly query: URLSearchParams;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** Puts the page on the screen. */
  show(title: string, content: HTMLElement): void;
}
