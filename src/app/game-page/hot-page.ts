// Only under `npm run dev`: opens a game's page again when one of its files is saved, and takes the game along.
import type { GamePage } from '../../games/host/host.ts';
import { type HotRules, onLoadError } from '../../runtime/hot/hot-rules.ts';
import { Restarter } from '../../runtime/hot/restarter.ts';

/** A listing's `import()` goes on giving the first version of a page, so the latest of each is kept here. */
const latestPages = new Map<string, GamePage>();
let visit: { id: string; restarter: Restarter; open(): Promise<unknown> } | undefined;

/**
 * Each game's page module calls it as it loads, by a line that scripts/hot-games.ts adds.
 * @public
 */
export function offerPage(page: GamePage, meta: ImportMeta): void {
  const { id } = page.cartridge.rules;
  latestPages.set(id, page);
  onLoadError(meta, (error) => visit?.id === id && visit.restarter.showLoadError(error));
  if (visit?.id === id) visit.open();
}

/** Calls `play` now, and again after each save until `signal` aborts. */
export function playOnEachSave(
  id: string,
  signal: AbortSignal,
  play: (page: GamePage, hot: HotRules) => Promise<void>,
): Promise<unknown> {
  if (signal.aborted) return Promise.resolve();
  const restarter = new Restarter();
  const open = (): Promise<void> => play(latestPages.get(id) as GamePage, { restarter });
  visit = { id, restarter, open };
  signal.addEventListener('abort', () => {
    restarter.end();
    visit = undefined;
  });
  return open();
}
