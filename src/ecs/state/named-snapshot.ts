// The state by part name, which is how it is saved: a later version of the rules can still read it.

import { syncBitecs } from '../bitecs/sync-bitecs.ts';
import { select } from '../select.ts';
import type { World } from '../world.ts';
import { noteNewStructure, wordsInUse } from './registry.ts';
import { noteWrittenRows } from './used-rows.ts';

export type NamedSnapshot = Record<string, Uint8Array>;

/** Copies each part, less its trailing zeros. */
export function takeNamedSnapshot(world: World): NamedSnapshot {
  const entries = world.registry.parts.map((part) => {
    if (part.saved) return [part.name, part.saved.write()];
    part.beforeRead?.();
    const ranges = wordsInUse(part);
    const copy = new Int32Array(ranges[ranges.length - 1]);
    for (let i = 0; i < ranges.length; i += 2) copy.set(part.words.subarray(ranges[i], ranges[i + 1]), ranges[i]);
    let length = copy.length;
    while (length > 0 && copy[length - 1] === 0) length--;
    return [part.name, new Uint8Array(copy.buffer, 0, 4 * length)];
  });
  return Object.fromEntries(entries);
}

/**
 * A part that the snapshot lacks keeps its present value; one that the world lacks is passed over. After a `RangeError`,
 * the world is of no further use.
 */
export function restoreNamedSnapshot(world: World, named: NamedSnapshot): void {
  const { registry } = world;
  for (const { name, words, afterWrite, saved } of registry.parts) {
    if (!Object.hasOwn(named, name)) continue;
    if (saved) {
      saved.read(named[name]);
      continue;
    }
    if (named[name].length > words.byteLength) throw new RangeError(`The saved "${name}" is too large for this game.`);
    new Uint8Array(words.buffer, words.byteOffset, words.byteLength).fill(0).set(named[name]);
    afterWrite?.();
  }
  syncBitecs(world, registry.capacity);
  requireRunsInRows(world);
  noteWrittenRows(registry);
  noteNewStructure(registry);
  world.contacts.clear();
}

function requireRunsInRows(world: World): void {
  const { Run, registry } = world;
  const { capacity, spareRows, usedRows, pools } = registry;
  const isInRows = (run: number): boolean =>
    Run.first[run] >= 0 && Run.count[run] >= 0 && Run.first[run] + Run.count[run] <= capacity + 1 + spareRows;
  if (!(usedRows >= 0 && usedRows <= spareRows && select(world, [Run]).every(isInRows))) {
    throw new RangeError('The saved runs do not fit the rows of this game.');
  }
  for (const { name, entity, first, count, capacity: rows } of pools) {
    const isInPlace = Run.has[entity] && Run.first[entity] === first && first + rows <= capacity + 1 + usedRows;
    if (!isInPlace || count > rows) throw new RangeError(`The saved state does not fit the pool "${name}".`);
  }
}
