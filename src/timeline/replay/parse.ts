// Everything that can be checked about a replay without playing it.
import * as v from 'valibot';
import { decodeText } from '../decode-text.ts';
import { HASH_EVERY_TICKS } from '../input-log.ts';
import { quote } from '../options.ts';
import {
  REPLAY_FORMAT,
  REPLAY_LIMITS,
  REPLAY_VERSION,
  ReplayError,
  type ReplayFile,
  requireBytesInLimit,
} from './format.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const FILE = v.object({
  format: v.string(),
  version: v.literal(REPLAY_VERSION),
  game: v.string(),
  rulesVersion: count,
  options: v.custom<Record<string, unknown>>((options) => typeof options === 'object' && options !== null),
  ticks: count,
  inputs: v.string(),
  hashes: v.array(hash),
  finalHash: hash,
});

/** The longest replay has this many hashes, and options of any sense add few values to that. */
const MAX_JSON_VALUES = Math.ceil(REPLAY_LIMITS.ticks / HASH_EVERY_TICKS) + 100_000;

export function damaged(detail: string): ReplayError {
  return new ReplayError('damaged', `The replay was edited or damaged: ${detail}.`);
}

/** Reads a replay's fields, to learn its game for instance. Throws a `ReplayError`. */
export function parseReplay(source: string | Uint8Array): ReplayFile {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw new ReplayError('foreign', `A replay is text or bytes, not ${quote(source)}.`);
  }
  requireBytesInLimit(source.length);
  const json = parseJson(decodeText(source)) as Partial<ReplayFile> | null;
  if (json?.format !== REPLAY_FORMAT) {
    const named = typeof json?.format === 'string' ? `: its format is ${quote(json.format)}` : '';
    throw new ReplayError('foreign', `This is not a Bulwark replay${named}.`);
  }
  if (typeof json.version === 'number' && json.version > REPLAY_VERSION) {
    throw new ReplayError(
      'newer',
      `The replay is from a newer Bulwark: its format is version ${json.version}, and this one reads up to ${REPLAY_VERSION}.`,
    );
  }
  const { success, output, issues } = v.safeParse(FILE, json, { abortEarly: true });
  if (!success) throw damaged(`its "${v.getDotPath(issues[0])}" is missing or wrong`);
  return output;
}

function parseJson(text: string): unknown {
  if (text === '') throw new ReplayError('empty', 'The replay is empty.');
  if (!text.startsWith('{')) throw new ReplayError('foreign', 'This is not a Bulwark replay: it is not a JSON object.');
  // JSON.parse would build millions of values before anything could be refused.
  const opensValue = /[,[{]/g;
  for (let values = 0; opensValue.test(text); values++) {
    if (values > MAX_JSON_VALUES) throw new ReplayError('too-large', 'The file holds more values than any replay.');
  }
  try {
    return JSON.parse(text);
  } catch {
    const unclosed = text.split('{').length > text.split('}', MAX_JSON_VALUES).length;
    if (unclosed) throw new ReplayError('cut-off', 'The replay is cut off: its end is missing.');
    if (text.includes(REPLAY_FORMAT)) throw damaged('it is no longer valid JSON');
    throw new ReplayError('foreign', 'This is not a Bulwark replay: it is not valid JSON.');
  }
}
