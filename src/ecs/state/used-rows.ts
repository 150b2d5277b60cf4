// Which rows of the columns are in use. Snapshots and hashes read only those, so their cost follows what has lived.
import type { Column, Registry } from './registry.ts';

/** This many ids always count as used. Skipping them would gain nothing. */
export const IDS_ALWAYS_USED = 256;

/** For a column with a row for each entity. */
export function idsInUse(registry: Registry): () => readonly number[] {
  const bounds = [0, 0];
  return () => {
    bounds[1] = registry.highestId + 1;
    return bounds;
  };
}

/** For a column that also covers the spare rows: the ids, and the rows given out less each pool's dead ones. */
export function idsAndRowsInUse(registry: Registry, column: Column): () => readonly number[] {
  const bounds = [0, 0, registry.capacity + 1, 0];
  return () => {
    const { pools } = registry;
    bounds[1] = registry.highestId + 1;
    for (let i = 0; i < pools.length; i++) {
      bounds[3 + 2 * i] = pools[i].first + pools[i].count;
      bounds[4 + 2 * i] = pools[i].first + pools[i].capacity;
    }
    const last = 3 + 2 * pools.length;
    const end = registry.capacity + 1 + Math.max(registry.usedRows, registry.writtenRows);
    // A run that flies straight up or down has a whole column of zeros, and SIMD reads those faster than they are copied.
    bounds[last] = registry.simd?.trim(column, bounds[last - 1], end) ?? end;
    return bounds;
  };
}

/** Makes whatever the columns now hold count as used. It reads them whole, so it is for a game's start and for a load. */
export function noteWrittenRows(registry: Registry): void {
  const { capacity, spareRows, alive, components, rowColumns } = registry;
  const columns = [alive, ...[...components.values()].flatMap((component): Column[] => Object.values(component))];
  for (const column of columns) registry.highestId = lastWritten(column, registry.highestId, capacity);
  for (const column of rowColumns) {
    const known = capacity + Math.max(registry.usedRows, registry.writtenRows);
    const last = lastWritten(column, known, capacity + spareRows);
    if (last > known) registry.writtenRows = last - capacity;
  }
}

function lastWritten(column: Column, least: number, most: number): number {
  let row = most;
  while (row > least && Object.is(column[row], 0)) row--;
  return row;
}
