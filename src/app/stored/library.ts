// This browser's saved games as a whole: listing them, adding to them and deleting them.
import { headKey, newGameId, slotKey } from '../../runtime/storage/save-format.ts';
import type { SavedGames } from '../../runtime/storage/saved-games.ts';
import { ASIDE_PREFIX, originalKey } from '../../runtime/storage/set-aside.ts';
import { readSlotList, writeSlotList } from '../../runtime/storage/slot-list.ts';
import {
  type Catalogue,
  type FoundGame,
  type LoadPage,
  readCatalogue,
  slotNameOf,
  storedEntries,
} from './catalogue.ts';

export interface Addition {
  readonly added: FoundGame[];
  readonly alreadyHere: FoundGame[];
  readonly didNotFit: FoundGame[];
}

export const isPlayed = ({ page, saved }: FoundGame): boolean => page.hasBegun?.(saved.game) ?? saved.game.lastTick > 0;
export const isUnderWay = ({ page, saved }: FoundGame): boolean => page.isUnderWay?.(saved.game) ?? false;
const isAside = ({ keys }: FoundGame): boolean => keys[0]?.startsWith(ASIDE_PREFIX) ?? false;

/** Every stored game, played or not. Sound ones that an import once left set aside are put back first. */
export async function readLibrary(saves: SavedGames, loadPage: LoadPage): Promise<Catalogue> {
  const read = (): Promise<Catalogue> => readCatalogue(storedEntries(saves), loadPage, saves.held);
  saves.retry();
  const found = await read();
  const aside = found.games.filter(isAside);
  if (aside.length === 0) return found;
  const local = found.games.filter((game) => !isAside(game));
  const { added, didNotFit } = storeGames(saves, aside, local);
  joinSlots(saves, added, local);
  const stillNeeded = new Set(didNotFit.flatMap(({ keys }) => keys));
  for (const key of aside.flatMap(({ keys }) => keys)) {
    if (key.startsWith(ASIDE_PREFIX) && !stillNeeded.has(key)) saves.store.remove(key);
  }
  return read();
}

/** Stores as many of the played `games` as fit, in their order. It replaces no `local` game, and repeats none. */
export function storeGames(saves: SavedGames, games: readonly FoundGame[], local: readonly FoundGame[]): Addition {
  const addition: Addition = { added: [], alreadyHere: [], didNotFit: [] };
  const known = new Set(local.map(({ saved }) => saved.fingerprint));
  for (const game of games.filter(isPlayed)) {
    const { id, fingerprint } = game.saved;
    const saved = game.saved.copyAs(saves.has(id) ? newGameId() : id);
    if (known.has(fingerprint)) {
      addition.alreadyHere.push(game);
    } else if (saved.write(saves.store)) {
      addition.added.push({ ...game, saved });
      known.add(fingerprint);
    } else {
      addition.didNotFit.push(game);
    }
  }
  return addition;
}

/** Lists new games at their addresses. A `local` game under way stays the one that opens there; those are returned. */
export function joinSlots(saves: SavedGames, added: readonly FoundGame[], local: readonly FoundGame[]): FoundGame[] {
  const stayed: FoundGame[] = [];
  for (const name of new Set(added.map(slotNameOf))) {
    const list = readSlotList(saves, name);
    const newcomers = added.filter((game) => slotNameOf(game) === name);
    const latest = newcomers.find(({ isCurrent }) => isCurrent) ?? newcomers[0];
    const ids = newcomers.sort((a, b) => a.place - b.place).map(({ saved }) => saved.id);
    const staying = local.find((game) => game.saved.id === list.current && isUnderWay(game));
    const blanks = local.filter((game) => !isPlayed(game)).map(({ saved }) => saved.id);
    const played = list.games.filter((id) => !blanks.includes(id));
    writeSlotList(saves, name, staying ? [...ids, ...played] : [...played, ...ids], (staying ?? latest).saved.id);
    if (staying) stayed.push(staying);
  }
  return stayed;
}

export function deleteGames(saves: SavedGames, games: readonly FoundGame[]): void {
  for (const game of games) {
    if (isAside(game)) for (const key of game.keys) saves.store.remove(key);
    else saves.delete(game.saved.id);
    const name = slotNameOf(game);
    if (readSlotList(saves, name).games.length === 0) saves.store.remove(slotKey(name));
  }
  saves.retry();
}

/** Deals that were never played, and that no address needs: it lists them no longer, or its seed deals them again. */
export function findSpareDeals(saves: SavedGames, games: readonly FoundGame[]): FoundGame[] {
  const isDealtAgain = (game: FoundGame): boolean =>
    new URLSearchParams(game.query).has('seed') && readSlotList(saves, slotNameOf(game)).games.length === 1;
  return games.filter((game) => !isPlayed(game) && (game.place < 0 || isDealtAgain(game)));
}

/** Removes what belongs to no sound game: games that cannot be read, and all else that was set aside. */
export function deleteUnreadable(saves: SavedGames, games: readonly FoundGame[]): void {
  const isSound = (key: string): boolean =>
    games.some(({ keys, saved }) => keys.includes(key) || `${key}:`.startsWith(`${headKey(saved.id)}:`));
  removeKeys(saves, (key) => (key.startsWith(headKey('')) || key !== originalKey(key)) && !isSound(key));
}

/** Removes every game and all that was set aside. Scores and settings stay. */
export function deleteAllGames(saves: SavedGames): void {
  for (const { id } of saves.held) saves.delete(id);
  removeKeys(saves, (key) => [slotKey(''), headKey(''), ASIDE_PREFIX].some((prefix) => key.startsWith(prefix)));
}

function removeKeys(saves: SavedGames, isUnwanted: (key: string) => boolean): void {
  // In sorted order a head goes before its chunks, so another tab never meets half a game.
  for (const key of saves.store.keys().filter(isUnwanted)) saves.store.remove(key);
  saves.retry();
}
