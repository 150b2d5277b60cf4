// Saves, scores and settings as one file. Whatever is sound in it travels, and the rest is named.
import * as v from 'valibot';
import { readRecord } from '../../runtime/storage/record.ts';
import { headKey, newGameId, SAVE_VERSION, slotKey } from '../../runtime/storage/save-format.ts';
import type { SavedGames } from '../../runtime/storage/saved-games.ts';
import { mergeScores, NO_SCORES, SCORES, SCORES_PREFIX } from '../../runtime/storage/scores.ts';
import { ASIDE_PREFIX, originalKey } from '../../runtime/storage/set-aside.ts';
import { parseJson, type Store } from '../../runtime/storage/store.ts';
import { decodeText } from '../../timeline/decode-text.ts';
import { quote } from '../../timeline/quote.ts';
import { type Entries, type FoundGame, type LoadPage, readCatalogue, slotNameOf, storedEntries } from './catalogue.ts';
import { type Addition, isPlayed, joinSlots, readLibrary, storeGames } from './library.ts';
import { RECENT, RECENT_KEY } from './recent.ts';
import { SETTINGS, SETTINGS_KEY } from './settings.ts';

const FORMAT = 'bulwark-backup';
const VERSION = 1;
/** Several times what a browser lets a site store. */
const MAX_BYTES = 32 * 1024 * 1024;
/** Room that an import leaves, so that the games just imported can be played on and saved. */
const HEADROOM_CHARS = 32 * 1024;
const HEADROOM_KEY = 'headroom';

/** Values are the stored texts, so that damaged ones travel unchanged. */
const FILE = v.object({ version: v.literal(VERSION), entries: v.record(v.string(), v.string()) });

export interface Exported {
  readonly text: string;
  readonly games: number;
  /** For each game that cannot be read, why not. It is in the file as it was, but an import leaves it out. */
  readonly unreadable: readonly string[];
}

export interface Imported extends Addition {
  /** The games under way here that stay the ones to open, though their addresses gained others. */
  readonly stayed: readonly FoundGame[];
  readonly unreadable: readonly string[];
  /** The keys of scores and settings that were damaged, unknown, or did not fit. */
  readonly otherLeftOut: readonly string[];
}

export async function exportBackup(saves: SavedGames, loadPage: LoadPage): Promise<Exported> {
  const { games, unreadable } = await readLibrary(saves, loadPage);
  const played = games.filter(isPlayed);
  const entries = entriesOfGames(played);
  const sound = new Set(games.flatMap(({ keys }) => keys));
  const isReplaced = (key: string): boolean =>
    key.startsWith(slotKey('')) || games.some(({ saved }) => `${key}:`.startsWith(`${headKey(saved.id)}:`));
  for (const [key, text] of storedEntries(saves)) {
    if (isRecord(key, text)) entries.set(key, text);
    else if (sound.has(key) || isReplaced(key)) continue;
    else entries.set(key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}0:${key}`, text);
  }
  return { text: writeBackup(entries), games: played.length, unreadable };
}

/** A file with one game and nothing else. */
export function exportGame(game: FoundGame): string {
  return writeBackup(entriesOfGames([game]));
}

/** Adds what is sound and fits, the newest games first. If the file is no export, it throws and changes nothing. */
export async function importBackup(saves: SavedGames, loadPage: LoadPage, file: Blob): Promise<Imported> {
  if (file.size > MAX_BYTES) throw new Error(`It is larger than ${MAX_BYTES / 2 ** 20} MiB, which no export is.`);
  const { store } = saves;
  const entries = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
  const { games, unreadable } = await readCatalogue(entries, loadPage);
  const { games: local } = await readLibrary(saves, loadPage);

  const otherLeftOut: string[] = [];
  for (const [key, text] of entries) {
    if (/^(game|slot):/.test(originalKey(key))) continue;
    const isStored = isRecord(key, text) && store.trySetAll([[key, mergeRecord(store, key, text)]]);
    if (!isStored) otherLeftOut.push(originalKey(key));
  }
  store.trySetAll([[HEADROOM_KEY, ' '.repeat(HEADROOM_CHARS)]]);
  const addition = storeGames(saves, games, local);
  store.remove(HEADROOM_KEY);
  return { ...addition, stayed: joinSlots(saves, addition.added, local), unreadable, otherLeftOut };
}

/** Each game's keys, and a slot for each address that lists just these games. */
function entriesOfGames(games: readonly FoundGame[]): Map<string, string> {
  const entries = new Map<string, string>();
  const slots = new Map<string, { version: number; games: string[]; current: number }>();
  for (const game of games.toSorted((a, b) => a.place - b.place)) {
    const slot = slots.get(slotNameOf(game)) ?? { version: SAVE_VERSION, games: [], current: -1 };
    // A game that is still set aside may share its id with another.
    const saved = entries.has(headKey(game.saved.id)) ? game.saved.copyAs(newGameId()) : game.saved;
    for (const [key, text] of saved.entries()) entries.set(key, text);
    if (game.isCurrent) slot.current = slot.games.length;
    slot.games.push(saved.id);
    slots.set(slotNameOf(game), slot);
  }
  for (const [name, slot] of slots) {
    const current = slot.current < 0 ? slot.games.length - 1 : slot.current;
    entries.set(slotKey(name), JSON.stringify({ ...slot, current }));
  }
  return entries;
}

/** Whether this is a sound record of scores or settings. */
function isRecord(key: string, text: string): boolean {
  if (key.startsWith('overlay')) return true;
  const schema =
    key === SETTINGS_KEY ? SETTINGS : key === RECENT_KEY ? RECENT : key.startsWith(SCORES_PREFIX) && SCORES;
  return schema && v.is(schema, parseJson(text));
}

function mergeRecord(store: Store, key: string, text: string): string {
  if (!key.startsWith(SCORES_PREFIX)) return text;
  return JSON.stringify(mergeScores(readRecord(store, key, SCORES) ?? NO_SCORES, v.parse(SCORES, parseJson(text))));
}

function writeBackup(entries: Entries): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) }, null, 1);
}

function parseBackup(text: string): Entries {
  const json = parseJson(text) as { format?: unknown; version?: unknown } | null | undefined;
  if (text === '') throw new Error('The file is empty.');
  if (json === undefined) {
    const named = text.includes(FORMAT);
    throw new Error(named ? 'The file is cut off or damaged.' : 'It is not a Bulwark export: it is not JSON.');
  }
  if (json?.format === 'bulwark-replay')
    throw new Error('It is a replay, not an export. Open it from the welcome page.');
  if (json?.format !== FORMAT) throw new Error('It is not a Bulwark export.');
  if (Number(json.version) > VERSION) throw new Error('It is from a newer version of Bulwark.');
  const { success, output, issues } = v.safeParse(FILE, json);
  if (!success) throw new Error(`It is damaged at ${quote(v.getDotPath(issues[0]))}.`);
  return new Map(Object.entries(output.entries));
}
