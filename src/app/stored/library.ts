// This browser's saved games as a whole. Nothing here opens a game that has been described before.
import type { Summary } from '../../runtime/saves/entry.ts';
import { ASIDE_PREFIX } from '../../runtime/saves/record.ts';
import type { SavedGames } from '../../runtime/saves/saved-games.ts';
import { queryOfAddress } from '../address-of.ts';
import type { LoadPage } from './describe.ts';

export interface Library {
  /** The played ones, the newest first. One from an earlier release is among them until it is known to be blank. */
  readonly games: Summary[];
  readonly unreadable: Summary[];
}

export function readLibrary({ summaries }: SavedGames): Library {
  const games = summaries.filter(({ about, fault }) => !fault && about?.isPlayed !== false);
  return { games: games.sort(newestFirst), unreadable: summaries.filter(({ fault }) => fault) };
}

/** Saves of the first release have no date. They count as older than any that has. */
export function newestFirst(a: Summary, b: Summary): number {
  return (b.savedAt ?? 0) - (a.savedAt ?? 0) || b.openedAt - a.openedAt;
}

/** Opens a game to complete its summary, and returns that. The engine is fetched only if there is such a game. */
export async function completeSummary(saves: SavedGames, id: string, loadPage: LoadPage): Promise<Summary | undefined> {
  const { examine } = await import('./describe.ts');
  const entry = await saves.read(id);
  if (entry) await saves.amend(id, await examine(entry, loadPage), entry.summary);
  return saves.summaryOf(id);
}

export async function describeAll(saves: SavedGames, loadPage: LoadPage): Promise<Library> {
  await saves.refresh();
  for (const { id, about } of readLibrary(saves).games) if (!about) await completeSummary(saves, id, loadPage);
  return readLibrary(saves);
}

/** The games of each address, the one that opens there first. */
export function groupByAddress(summaries: readonly Summary[]): Summary[][] {
  const groups = new Map<string | undefined, Summary[]>();
  for (const summary of summaries.toSorted((a, b) => b.openedAt - a.openedAt)) {
    groups.get(summary.address)?.push(summary) ?? groups.set(summary.address, [summary]);
  }
  return [...groups.values()];
}

/** Deals that were never played, and that no address needs: a later game opens there, or its seed deals them again. */
export function findSpareDeals({ summaries }: SavedGames): Summary[] {
  return groupByAddress(summaries).flatMap((games) => {
    const isDealtAgain = games.length === 1 && new URLSearchParams(queryOfAddress(games[0].address)).has('seed');
    return games.filter(({ about }, i) => about?.isPlayed === false && (i > 0 || isDealtAgain));
  });
}

/** Removes these games, and the scores and settings that were set aside because they could not be read. */
export async function deleteWithAside(saves: SavedGames, games: readonly Summary[]): Promise<void> {
  await saves.delete(games);
  for (const key of saves.store.keys()) if (key.startsWith(ASIDE_PREFIX)) saves.store.remove(key);
}
