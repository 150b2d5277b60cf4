// The site's entry: it turns the address into a page.

import { cleanLink, holdsReplay } from '../runtime/replays/clean-link.ts';
import { adoptStyles, messageOf } from '../runtime/ui/dom.ts';
import { STYLES } from '../runtime/ui/styles.ts';
import { findGame } from './games.ts';
import { iconStyles } from './icons.ts';
import { keepOffline } from './offline.ts';
import { showMessage } from './pages/message.ts';
import { showWelcome } from './pages/welcome.ts';
import { allowOnlyRelay } from './relay.ts';
import { enterHistoryEntry } from './scroll-memory.ts';
import { notices, notify, type Route, settings } from './site.ts';

type Page = (route: Route) => unknown;

const PAGES = new Map<string, () => Promise<Page>>([
  ['', async () => showWelcome],
  ['instructions', async () => (await import('./pages/instructions.ts')).showInstructions],
  ['settings', async () => (await import('./pages/settings.ts')).showSettings],
  ['saves', async () => (await import('./pages/saves.ts')).showSaves],
  ['bench', async () => (await import('./pages/bench.ts')).showBench],
  ['examples', async () => (await import('./pages/examples.ts')).showExamples],
]);
const loadGamePage = async (): Promise<Page> => (await import('./game-page/game-page.ts')).showGame;

const container = document.getElementById('page') as HTMLElement;
let visit: AbortController | undefined;

async function navigate(handed: Route['handed'] = {}): Promise<void> {
  const first = !visit;
  // What was said of the last page may be false of the next. What is said while leaving it, such as a failed save, stays.
  notices.replaceChildren();
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const restoreScroll = enterHistoryEntry();
  const hash = holdsReplay(location.hash) ? cleanLink(location.hash) : location.hash;
  const [, name, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const route: Route = {
    name,
    query: new URLSearchParams(query),
    signal,
    handed,
    go(next, handedOn) {
      if (location.hash !== next) history.pushState(null, '', next);
      // The caller's own work on this page ends first.
      queueMicrotask(() => navigate(handedOn));
    },
    show(title, content) {
      if (signal.aborted) return;
      document.title = title ? `${title} · Bulwark` : 'Bulwark';
      container.replaceChildren(notices, content);
      content.querySelector('[data-notices]')?.append(notices);
      scrollTo(0, 0);
      // Tells a screen reader that the page changed.
      const heading = content.querySelector('h1');
      heading?.setAttribute('tabindex', '-1');
      if (!first) heading?.focus({ preventScroll: true });
    },
  };
  settings.applyToPage();
  const load = PAGES.get(name.replace(/^examples\/.*/s, 'examples')) ?? (findGame(name) && loadGamePage);
  if (!load) return showMessage(route, 'Page not found', `There is no page called “${name.slice(0, 60)}”.`);
  try {
    const page = await load();
    if (!signal.aborted) await page(route);
    if (!signal.aborted) restoreScroll();
  } catch (error) {
    showMessage(route, 'This page could not start', `${messageOf(error)} Check the connection, then reload.`, 'reload');
  }
}

allowOnlyRelay();
adoptStyles(STYLES + iconStyles());
settings.onOutsideChange(() => settings.applyToPage());
window.addEventListener('hashchange', () => navigate());
// What index.html told an old browser goes on as a notice: the site may work in part, and the player's games are in it.
const tooOld = document.getElementById('too-old')?.textContent;
navigate().then(keepOffline);
if (tooOld) notify(tooOld);
