// Finds every sound game among stored entries, whether those are this browser's or a file's. Each game is judged alone.
import * as v from 'valibot';
import type { GamePage } from '../../runtime/host/host.ts';
import { headKey, SaveError, SLOT } from '../../runtime/storage/save-format.ts';
import { SavedGame } from '../../runtime/storage/saved-game.ts';
import type { SavedGames } from '../../runtime/storage/saved-games.ts';
import { originalKey } from '../../runtime/storage/set-aside.ts';
import { parseJson } from '../../runtime/storage/store.ts';
import { normalQuery, writeQuery } from '../game-page/address.ts';

export type Entries = ReadonlyMap<string, string>;
export type LoadPage = (id: string) => Promise<GamePage | undefined>;

export interface FoundGame {
  readonly saved: SavedGame;
  readonly page: GamePage;
  /** Its address's options, as they name its slot. */
  readonly query: string;
  /** Whether it is the one that opens there. */
  readonly isCurrent: boolean;
  /** Its place in its slot: later games have higher ones. */
  readonly place: number;
  /** The entries that it was read from. None if it is held in memory. */
  readonly keys: readonly string[];
}

export interface Catalogue {
  /** The newest first. */
  readonly games: readonly FoundGame[];
  /** For each game that cannot be read, why not. */
  readonly unreadable: readonly string[];
}

interface Membership {
  game: string;
  query: string;
  isCurrent: boolean;
  place: number;
}

export const slotNameOf = ({ saved, query }: FoundGame): string => `${saved.game.rules.id}?${query}`;

export function storedEntries({ store }: SavedGames): Entries {
  return new Map(store.keys().map((key) => [key, store.get(key) ?? '']));
}

/** Games that were set aside count too. Those in `held` stand in for their stored copies. */
export async function readCatalogue(
  entries: Entries,
  loadPage: LoadPage,
  held: readonly SavedGame[] = [],
): Promise<Catalogue> {
  const memberships = readMemberships(entries);
  // A chunk is named by its content, so any copy of it will do.
  const copies = new Map([...entries.keys()].map((key) => [originalKey(key), key]));
  const games: FoundGame[] = [];
  const unreadable: string[] = [];
  const add = (saved: SavedGame, page: GamePage, keys: string[]): unknown =>
    games.push({ saved, page, keys, ...locate(saved, memberships.get(saved.id)) });

  for (const [key, text] of entries) {
    const [, id] = /^game:([0-9a-z]{1,16})$/.exec(originalKey(key)) ?? [];
    if (!id || held.some((saved) => key === headKey(saved.id))) continue;
    const prefix = key.slice(0, -headKey(id).length);
    const keys: string[] = [];
    const read = (name: string): string | null => {
      keys.push(entries.has(prefix + name) ? prefix + name : (copies.get(name) ?? name));
      return entries.get(keys[keys.length - 1]) ?? null;
    };
    const head = parseJson(text) as { game?: unknown } | null | undefined;
    const page = await loadPage(String(head?.game));
    try {
      if (!page) throw new SaveError(head?.game ? 'this site has no such game' : 'it is damaged');
      add(SavedGame.load(page.cartridge.rules, id, read), page, keys);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      unreadable.push(error.message);
    }
  }
  for (const saved of held) add(saved, (await loadPage(saved.game.rules.id)) as GamePage, []);
  return { games: games.sort(newestFirst), unreadable };
}

/** Saves of the first release have no date. They count as older than any that has, and go by their place. */
function newestFirst(a: FoundGame, b: FoundGame): number {
  return (b.saved.savedAt ?? 0) - (a.saved.savedAt ?? 0) || +b.isCurrent - +a.isCurrent || b.place - a.place;
}

function readMemberships(entries: Entries): Map<string, Membership> {
  const memberships = new Map<string, Membership>();
  for (const [key, text] of entries) {
    const [, game, query] = /^slot:(\w+)\?(.*)$/s.exec(originalKey(key)) ?? [];
    const slot = game ? v.safeParse(SLOT, parseJson(text)) : undefined;
    if (!slot?.success) continue;
    const inUse = key === originalKey(key);
    slot.output.games.forEach((id, place) => {
      const isCurrent = place === slot.output.current;
      if (inUse || !memberships.has(id)) memberships.set(id, { game, query, isCurrent, place });
    });
  }
  return memberships;
}

/** A game that no slot lists belongs at the address that its options spell. */
function locate({ game, borrowed }: SavedGame, listed: Membership | undefined): Omit<Membership, 'game'> {
  const { rules, options } = game;
  const query = listed?.game === rules.id ? normalQuery(rules, listed.query) : undefined;
  if (listed && query !== undefined) return { query, isCurrent: listed.isCurrent, place: listed.place };
  const spelled = writeQuery(borrowed ? { taken: true } : { ...options, seed: undefined });
  return { query: normalQuery(rules, spelled) ?? '', isCurrent: false, place: -1 };
}
