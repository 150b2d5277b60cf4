// Everything that can be checked about a replay without playing it.
import * as v from 'valibot';
import { COUNT, HASH, RECORDED, readFields, readJson } from '../read-file.ts';
import { REPLAY, type ReplayFile } from './format.ts';

const FILE = v.object({
  ...RECORDED,
  version: v.picklist([1, REPLAY.version]),
  rulesVersion: COUNT,
  behaviour: v.optional(v.pipe(COUNT, v.minValue(1))),
  ticks: COUNT,
  finalHash: HASH,
});

/**
 * Reads and checks a replay's fields without playing it, to learn its game for instance. A file that cannot be used
 * throws a {@link ReplayError}.
 * @example
 * ```ts
 * const { game: id, ticks } = parseReplay(text);
 * ```
 */
export function parseReplay(source: string | Uint8Array): ReplayFile {
  return readFields(REPLAY, FILE, readJson(REPLAY, source));
}
