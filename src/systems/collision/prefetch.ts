/** With fewer rows than this, a world's columns stay in the cache. */
const MIN_COLUMN_ROWS = 200_000;

/** Somewhere for the sum to go, or a compiler could leave the reads out. */
const sink = new Float64Array(1);

/**
 * Brings some rows of a column into the processor's cache: the first `count` of those in `rows`. A loop that
 * only reads waits for many of them at once, where one with branches and writes waits for each in turn.
 */
export function prefetchRows(column: Float32Array | Uint8Array, rows: Int32Array, count: number): void {
  if (column.length < MIN_COLUMN_ROWS) return;
  let sum = 0;
  for (let i = 0; i < count; i++) sum += column[rows[i]];
  sink[0] = sum;
}
