// Scores only ever rise: each write is merged with what is stored, whichever tab or file that came from.
import * as v from 'valibot';
import { readRecord, writeRecord } from './record.ts';
import type { Store } from './store.ts';

export const SCORES_PREFIX = 'scores:';
const TABLE_LENGTH = 10;

const score = v.pipe(v.number(), v.finite(), v.minValue(0));
export const SCORES = v.object({
  version: v.literal(1),
  /** The best made without help, and the best made with it. */
  plain: score,
  assisted: score,
  table: v.array(v.object({ id: v.string(), score, assisted: v.boolean(), note: v.string() })),
});

/**
 * The best scores of one scoreboard. `plain` is the best that was made without help, and `assisted` the best with it.
 * `table` lists finished games as `{ id, score, assisted, note }`, the highest first.
 */
export type Scores = v.InferOutput<typeof SCORES>;
export const NO_SCORES: Scores = { version: 1, plain: 0, assisted: 0, table: [] };

export function readScores(store: Store, board: string): Scores {
  return readRecord(store, SCORES_PREFIX + board, SCORES) ?? NO_SCORES;
}

/** Returns false if the browser refuses them. */
export function addScores(store: Store, board: string, more: Partial<Scores>): boolean {
  const merged = mergeScores(readScores(store, board), { ...NO_SCORES, ...more });
  return writeRecord(store, SCORES_PREFIX + board, SCORES, merged);
}

/** The table keeps ten of each kind, so that scores made with help push out none made without. */
function mergeScores(a: Scores, b: Scores): Scores {
  const entries = [...a.table, ...b.table].sort((x, y) => y.score - x.score);
  const table = [false, true].flatMap((assisted) =>
    entries
      .filter((entry) => entry.assisted === assisted)
      .filter((entry, i, all) => all.findIndex(({ id }) => id === entry.id) === i)
      .slice(0, TABLE_LENGTH),
  );
  table.sort((x, y) => y.score - x.score);
  return { version: 1, plain: Math.max(a.plain, b.plain), assisted: Math.max(a.assisted, b.assisted), table };
}
