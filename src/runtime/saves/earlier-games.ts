// Finds the games that the first two releases stored, in localStorage or in a backup. Their texts are not changed.
import * as v from 'valibot';
import { checksum } from '../../timeline/files/checksum.ts';
import { DATE_MS, type Entry, shapeOf } from './entry.ts';
import { originalKey } from './record.ts';
import { parseJson, type Store } from './store.ts';

type Texts = ReadonlyMap<string, string>;

/** The keys of a game's head and chunks, and of the list of an address's games. */
export const EARLIER_KEY = /^(aside:\d+:)*(game|slot):/;
const HEAD_KEY = /^game:([0-9a-z]{1,16})$/;
/** It stands in a lineage for every tab of those releases. */
const WRITER = 'earlier';

const SLOT = v.object({ version: v.literal(1), games: v.array(v.string()), current: v.number() });
/** A damaged head is moved too, with whatever can be made out. */
const HEAD = v.object({
  game: v.fallback(v.string(), ''),
  options: v.fallback(v.record(v.string(), v.unknown()), {}),
  snapshot: v.fallback(v.record(v.string(), v.unknown()), {}),
  assisted: v.fallback(v.boolean(), false),
  borrowed: v.fallback(v.boolean(), false),
  savedAt: v.fallback(v.optional(DATE_MS), undefined),
});

/** `foundAt` must rise from call to call: of two findings of one game, the later replaces the earlier. */
export function findEarlierGames(texts: Texts, foundAt = 0): Entry[] {
  const entries = [...texts].flatMap(([key, head]): Entry | [] => {
    const [, storedId] = HEAD_KEY.exec(originalKey(key)) ?? [];
    if (!storedId) return [];
    const { snapshot, ...fields } = v.parse(HEAD, Object(parseJson(head)));
    const at = fields.savedAt ?? 0;
    // What was set aside may share its id with a game that is not.
    const id = key === originalKey(key) ? storedId : checksum([key]) + checksum([head]);
    const lineage: [string, number][] = [[WRITER, foundAt]];
    const summary = { ...fields, id, playedAt: at, openedAt: 0, lineage, shape: shapeOf(Object.keys(snapshot)) };
    // A chunk is named by its content, so any copy of it will do.
    const chunkKeys = keysOfGame(texts, storedId).filter((each) => !HEAD_KEY.test(originalKey(each)));
    const chunks = Object.fromEntries(chunkKeys.toReversed().map((each) => [each.split(':').at(-1), texts.get(each)]));
    return { summary, save: { head, chunks }, source: `${storedId} ${checksum(head)}` };
  });
  // The lists that are in use come last, and so have the last word.
  const slotKeys = [...texts.keys()].filter((key) => originalKey(key).startsWith('slot:')).sort();
  for (const key of slotKeys) placeGames(entries, key, texts);
  return entries;
}

/** The same for a browser's own. A game is released only if no older tab has written it meanwhile. */
export function collectEarlierGames(store: Store, foundAt: number): Entry[] {
  const keys = store.keys().filter((key) => EARLIER_KEY.test(key));
  const texts = new Map(keys.map((key) => [key, store.get(key) ?? '']));
  const release = (entry: Entry): void => {
    const ownKeys = keysOfGame(texts, storedIdOf(entry));
    if (ownKeys.every((key) => store.get(key) === texts.get(key))) for (const key of ownKeys) store.remove(key);
    if (store.keys().some((key) => HEAD_KEY.test(originalKey(key)))) return;
    for (const key of keys) if (originalKey(key).startsWith('slot:')) store.remove(key);
  };
  return findEarlierGames(texts, foundAt).map((entry) => ({ ...entry, release: () => release(entry) }));
}

const storedIdOf = ({ source = '' }: Entry): string => source.split(' ')[0];

/** Heads come first, so that no tab meets a head whose chunks have gone. */
function keysOfGame(texts: Texts, id: string): string[] {
  const keys = [...texts.keys()].filter((key) => `${originalKey(key)}:`.startsWith(`game:${id}:`));
  return keys.sort((a, b) => originalKey(a).length - originalKey(b).length || a.length - b.length);
}

/** Gives the games of one list their address and their order. */
function placeGames(entries: readonly Entry[], key: string, texts: Texts): void {
  const { success, output: slot } = v.safeParse(SLOT, parseJson(texts.get(key)));
  if (!success) return;
  const listed = entries.filter((entry) => slot.games.includes(storedIdOf(entry)));
  const firstAt = Math.max(1, ...listed.map(({ summary }) => (summary.savedAt ?? 0) - slot.games.length));
  for (const entry of listed) {
    const place = slot.games.indexOf(storedIdOf(entry));
    const address = originalKey(key).slice('slot:'.length);
    const openedAt = firstAt + (place === slot.current ? slot.games.length : place);
    Object.assign(entry.summary, { address, playedAt: firstAt + place, openedAt });
  }
}
