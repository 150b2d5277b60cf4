import { quote } from '../../../quote.ts';
import type { Save } from '../format.ts';
import { unpackByteRuns } from './byte-runs.ts';
import { maxRunBytes, unpackTerrainRuns } from './terrain-runs.ts';

/** The state as earlier releases kept it: a text for each part, which is empty if the part is all zeros. */
export function readPackedState(
  state: Record<string, string>,
  unpack = unpackByteRuns,
): Pick<Save, 'usedParts' | 'readState'> {
  return {
    usedParts: Object.keys(state).filter((name) => state[name] !== ''),
    readState(parts) {
      const stored = parts.filter(({ name }) => Object.hasOwn(state, name));
      const entries = stored.map(({ name, words, saved }) => {
        const bytes = unpack(state[name], saved ? maxRunBytes(saved) : words.byteLength);
        if (!bytes) throw new RangeError(`its ${quote(name)} cannot be read, or is too large for this game`);
        return [name, saved ? unpackTerrainRuns(bytes, saved) : bytes];
      });
      return Object.fromEntries(entries);
    },
  };
}
