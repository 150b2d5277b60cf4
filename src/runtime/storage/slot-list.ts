import { readRecord, writeRecord } from './record.ts';
import { SAVE_VERSION, SLOT, slotKey } from './save-format.ts';
import type { SavedGames } from './saved-games.ts';

/** The ids of the games at one address, the one played longest ago first, and of the one that opens there. */
export interface SlotList {
  readonly games: readonly string[];
  readonly current: string | undefined;
}

/** Read afresh for each change, so that tabs never undo each other's. Games that are gone are left out, and the last played stands in. */
export function readSlotList(saves: SavedGames, name: string): SlotList {
  const slot = readRecord(saves.store, slotKey(name), SLOT);
  const games = slot?.games.filter((id) => saves.has(id)) ?? [];
  return { games, current: games.find((id) => id === slot?.games[slot.current]) ?? games.at(-1) };
}

/** `current` is added at the end if `games` lacks it. */
export function writeSlotList(saves: SavedGames, name: string, games: readonly string[], current: string): void {
  const all = [...new Set([...games, current])];
  writeRecord(saves.store, slotKey(name), SLOT, { version: SAVE_VERSION, games: all, current: all.indexOf(current) });
}
