// Every save, score and setting as one file. A file is checked whole before any of it is stored.
import * as v from 'valibot';
import { messageOf } from '../../runtime/dom.ts';
import { headKey, keysOfGame, newGameId, readSaveRecord, SLOT, slotKey } from '../../runtime/storage/save-format.ts';
import { SavedGame } from '../../runtime/storage/saved-game.ts';
import { ASIDE_PREFIX } from '../../runtime/storage/set-aside.ts';
import type { Store } from '../../runtime/storage/store.ts';
import { decodeText } from '../../timeline/decode-text.ts';
import { quote } from '../../timeline/options.ts';
import type { GamePage } from '../game-page/host.ts';
import { findGame } from '../games.ts';
import type { Listing } from '../listing.ts';
import { RECENT, RECENT_KEY } from './recent.ts';
import { readRecord } from './record.ts';
import { mergeScores, NO_SCORES, SCORES, SCORES_PREFIX } from './scores.ts';
import { SETTINGS, SETTINGS_KEY } from './settings.ts';

const FORMAT = 'bulwark-backup';
const VERSION = 1;
/** Several times what a browser lets a site store. */
const MAX_BYTES = 32 * 1024 * 1024;

/** Values are the stored texts, so that damaged ones travel unchanged. */
const FILE = v.object({ version: v.literal(VERSION), entries: v.record(v.string(), v.string()) });

type Entries = Record<string, string>;

export async function exportBackup(store: Store): Promise<string> {
  const stored: Entries = Object.fromEntries(store.keys().map((key) => [key, store.get(key) ?? '']));
  const entries: Entries = {};
  for (const key of Object.keys(stored)) {
    try {
      for (const needed of await checkEntry(key, stored)) entries[needed] = stored[needed];
    } catch {
      // It goes along as set aside, below, or the file could not be imported.
    }
  }
  for (const [key, text] of Object.entries(stored)) if (!(key in entries)) entries[`${ASIDE_PREFIX}0:${key}`] = text;
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1);
}

export interface Import {
  readonly changes: ReadonlyMap<string, string>;
  /** The titles of games under way that the import would put out of reach. */
  readonly displaced: readonly string[];
}

/** Works out what a file would change, and changes nothing. Throws an error that names the cause. */
export async function planImport(store: Store, file: Blob): Promise<Import> {
  if (file.size > MAX_BYTES) throw new Error(`It is larger than ${MAX_BYTES / 2 ** 20} MiB, which no export is.`);
  const entries = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
  const changes = new Map<string, string>();
  const displaced = new Set<string>();
  for (const key of Object.keys(entries)) {
    const needed = await checkEntry(key, entries).catch((error) => {
      throw new Error(`Its entry ${quote(key)} cannot be used: ${messageOf(error)}.`);
    });
    for (const each of needed) changes.set(each, entries[each]);
    if (key.startsWith(SCORES_PREFIX)) {
      const scores = mergeScores(
        readRecord(store, key, SCORES) ?? NO_SCORES,
        v.parse(SCORES, JSON.parse(entries[key])),
      );
      changes.set(key, JSON.stringify(scores));
    }
    const listing = gameOfSlot(key);
    const replaced = listing && keepLocalGames(store, key, changes);
    if (replaced && isOutOfReach((await listing.load()).page, store, replaced)) displaced.add(listing.title);
  }
  return { changes, displaced: [...displaced] };
}

/** Removes every game and all that was set aside. Scores and settings stay. */
export function deleteGames(store: Store): void {
  const isSave = (key: string): boolean =>
    [slotKey(''), headKey(''), ASIDE_PREFIX].some((prefix) => key.startsWith(prefix));
  store.setAll(
    new Map(
      store
        .keys()
        .filter(isSave)
        .map((key) => [key, null]),
    ),
  );
}

function gameOfSlot(key: string): Listing | undefined {
  return findGame(/^slot:(\w+)/.exec(key)?.[1] ?? '');
}

function parseBackup(text: string): Entries {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    if (text === '') throw new Error('The file is empty.');
    throw new Error(
      text.includes(FORMAT) ? 'The file is cut off or damaged.' : 'It is not a Bulwark export: it is not JSON.',
    );
  }
  if (json?.format === 'bulwark-replay')
    throw new Error('It is a replay, not an export. Open it from the welcome page.');
  if (json?.format !== FORMAT) throw new Error('It is not a Bulwark export.');
  if (Number(json.version) > VERSION) throw new Error('It is from a newer version of Bulwark.');
  const { success, output, issues } = v.safeParse(FILE, json);
  if (!success) throw new Error(`It is damaged at ${quote(v.getDotPath(issues[0]))}.`);
  return output.entries;
}

/** The keys that make up this entry, in the order to store them. A game's keys come with its slot. */
async function checkEntry(key: string, entries: Entries): Promise<string[]> {
  if (key.startsWith(ASIDE_PREFIX) || key.startsWith('overlay')) return [key];
  if (key.startsWith(headKey(''))) return [];
  const used = new Set<string>();
  const read = (name: string): unknown => {
    used.add(name);
    try {
      return JSON.parse(entries[name]);
    } catch {
      return undefined;
    }
  };
  if (key.startsWith(slotKey(''))) {
    const rules = (await gameOfSlot(key)?.load())?.page.cartridge.rules;
    if (!rules) throw new Error('there is no such game');
    for (const id of readSaveRecord(SLOT, read(key)).games) SavedGame.load(rules, id, read);
    return [...used].reverse();
  }
  const schema =
    key === SETTINGS_KEY ? SETTINGS : key === RECENT_KEY ? RECENT : key.startsWith(SCORES_PREFIX) && SCORES;
  if (!schema) throw new Error('this version stores no such thing');
  readSaveRecord<unknown>(schema, read(key));
  return [key];
}

/**
 * Puts this browser's games of a slot before the imported ones, where undo reaches them. One that the file holds in
 * another state is kept under a new id. Returns the id of the current game, if it is current no longer.
 */
function keepLocalGames(store: Store, key: string, changes: Map<string, string>): string | undefined {
  const local = readRecord(store, key, SLOT);
  if (!local) return undefined;
  const slot = v.parse(SLOT, JSON.parse(changes.get(key) ?? ''));
  const differing = local.games.filter((id) => store.get(headKey(id)) !== changes.get(headKey(id)));
  const earlier = differing.map((id) => {
    if (!slot.games.includes(id)) return id;
    const copy = newGameId();
    for (const part of keysOfGame(store, id))
      changes.set(part.replace(headKey(id), headKey(copy)), store.get(part) ?? '');
    return copy;
  });
  changes.set(
    key,
    JSON.stringify({ ...slot, games: [...earlier, ...slot.games], current: earlier.length + slot.current }),
  );
  return differing.find((id) => id === local.games[local.current]);
}

function isOutOfReach(page: GamePage, store: Store, id: string): boolean {
  try {
    const { game } = SavedGame.load(page.cartridge.rules, id, (key) => store.getJson(key));
    return page.keepGames === 1 && page.isUnderWay?.(game) === true;
  } catch {
    return false;
  }
}
