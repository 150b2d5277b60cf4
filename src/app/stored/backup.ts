// Saves, scores and settings as one file. Whatever is sound in it travels, and the rest is named.
import * as v from 'valibot';
import { EARLIER_KEY, findEarlierGames } from '../../runtime/saves/earlier-games.ts';
import { ENTRY, type Entry, newId } from '../../runtime/saves/entry.ts';
import { ASIDE_PREFIX } from '../../runtime/saves/record.ts';
import type { SavedGames } from '../../runtime/saves/saved-games.ts';
import { TAIL_PREFIX } from '../../runtime/saves/stored-tails.ts';
import { readFields, readJson } from '../../timeline/files/read-file.ts';
import { type FileKind, requireBytesInLimit } from '../../timeline/files/replay/format.ts';
import { SAVE } from '../../timeline/files/save/format.ts';
import { type Addition, addGames, judgeGames } from './add-games.ts';
import { importRecords, isRecord, withSettings } from './backup-records.ts';
import type { LoadPage } from './describe.ts';
import { readLibrary } from './library.ts';

/** The limit is half of the longest text that a browser can hold. */
const BACKUP: FileKind = { noun: 'export', format: 'bulwark-backup', version: 2, maxBytes: 256 * 1024 * 1024 };

/** `entries` has the small records as their stored texts, so that damaged ones travel unchanged. In version 1 it has the games too. */
const FILE = v.object({
  version: v.picklist([1, BACKUP.version]),
  entries: v.record(v.string(), v.string()),
  games: v.optional(v.array(v.unknown()), []),
});

export interface Exported {
  readonly text: string;
  readonly games: number;
  /** For each game that cannot be read, why not. It is in the file as it was, but an import leaves it out. */
  readonly unreadable: readonly string[];
}

export interface Imported extends Addition {
  readonly unreadable: readonly string[];
  /** The keys of scores and settings that were damaged, unknown, or did not fit. */
  readonly otherLeftOut: readonly string[];
}

export async function exportBackup(saves: SavedGames, loadPage: LoadPage): Promise<Exported> {
  const { store } = saves;
  await saves.refresh();
  const records = new Map<string, string>();
  for (const key of store.keys().filter((each) => !EARLIER_KEY.test(each) && !each.startsWith(TAIL_PREFIX))) {
    const text = store.get(key) ?? '';
    records.set(isRecord(key, text) || key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}0:${key}`, text);
  }
  const { games, unreadable } = readLibrary(saves);
  const entries = await readEntries(saves, [...games, ...unreadable]);
  const { sound, faults } = await judgeGames(entries, loadPage);
  return { text: writeBackup(withSettings(records), entries), games: sound.length, unreadable: faults };
}

/** A file with one game and nothing else. */
export async function exportGame(saves: SavedGames, id: string): Promise<string> {
  return writeBackup(new Map(), await readEntries(saves, [{ id }]));
}

/** Adds what is sound and fits, the newest games first. If the file is no export, it throws and changes nothing. */
export async function importBackup(saves: SavedGames, loadPage: LoadPage, file: Blob): Promise<Imported> {
  requireBytesInLimit(file.size, BACKUP);
  const { version, entries, games } = parseBackup(new Uint8Array(await file.arrayBuffer()));
  const texts = new Map(Object.entries(entries));
  const listed = games.map((game) =>
    v.is(ENTRY, game) && (game.save || game.tail) ? v.parse(ENTRY, game) : undefined,
  );
  const { sound, faults } = await judgeGames([...findEarlierGames(texts), ...listed], loadPage);
  const addition = await addGames(saves, sound, loadPage);
  const records = new Map([...texts].filter(([key]) => !EARLIER_KEY.test(key)));
  // Version 1 left out the settings if they were the defaults.
  const otherLeftOut = importRecords(saves.store, version === 1 && records.size > 0 ? withSettings(records) : records);
  return { ...addition, unreadable: faults, otherLeftOut };
}

async function readEntries(saves: SavedGames, games: readonly { id: string }[]): Promise<Entry[]> {
  const entries = await Promise.all(games.map(({ id }) => saves.read(id)));
  return entries.flatMap((entry) => (entry ? { summary: entry.summary, save: entry.save, tail: entry.tail } : []));
}

function writeBackup(records: ReadonlyMap<string, string>, games: readonly Entry[]): string {
  const { format, version, maxBytes } = BACKUP;
  const lines = games.map((game) => JSON.stringify(game));
  const head = JSON.stringify({ format, version, entries: Object.fromEntries(records) }, null, 1);
  if (lines.reduce((sum, { length }) => sum + length + 2, 2 * head.length) > maxBytes) {
    throw new Error(
      `The file would be larger than ${maxBytes / 2 ** 20} MiB. Export the games one at a time, or delete some.`,
    );
  }
  // A game takes one line, where indenting it would take thousands.
  return `${head.slice(0, -2)},\n "games": [\n${lines.join(',\n')}\n ]\n}`;
}

function parseBackup(bytes: Uint8Array): v.InferOutput<typeof FILE> {
  const json = readJson(BACKUP, bytes, SAVE);
  if (json.format === SAVE.format) return { version: BACKUP.version, entries: {}, games: [entryOfSave(json)] };
  return readFields(BACKUP, FILE, json);
}

/** What `game.save()` wrote. Nothing says how it was played, so like a replay it sets no scores. */
function entryOfSave(save: Record<string, unknown>): unknown {
  const { game, options } = save;
  const marks = { playedAt: 0, openedAt: 0, lineage: [[newId(), 0]], shape: '', assisted: false, borrowed: true };
  return { summary: { id: newId(), game, options, ...marks }, save };
}
