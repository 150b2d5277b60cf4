// Each opening of a game has one key in localStorage, for what the database does not have yet.
import * as v from 'valibot';
import { ENTRY, type Entry, follows } from './entry.ts';
import { parseJson, type Store } from './store.ts';

export const TAIL_PREFIX = 'tail:';

export const tailKey = (id: string, writer: string): string => `${TAIL_PREFIX}${id}:${writer}`;

/** The tails of one game, or of all. One is released only if its tab has not written a later one meanwhile. */
export function collectTails(store: Store, id?: string): Entry[] {
  const keys = store.keys().filter((key) => key.startsWith(id ? tailKey(id, '') : TAIL_PREFIX));
  const tails = keys.flatMap((key): Entry | [] => {
    const text = store.get(key);
    const { success, output } = v.safeParse(ENTRY, parseJson(text));
    return success ? { ...output, release: () => store.get(key) === text && store.remove(key) } : [];
  });
  // While the database takes nothing, they would pile up.
  const outdated = tails.filter((tail) => tails.some((other) => replaces(other, tail)));
  for (const tail of outdated) tail.release?.();
  return tails.filter((tail) => !outdated.includes(tail));
}

function replaces({ summary, save, tail }: Entry, { summary: older }: Entry): boolean {
  const standsAlone = save !== undefined || tail?.from === 0;
  return standsAlone && summary.id === older.id && follows(summary, older) && !follows(older, summary);
}
