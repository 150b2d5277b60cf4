// What the readers of Bulwark's files share. Every refusal is a `ReplayError` that names its cause.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { LATEST_BEHAVIOUR } from '../../behaviour/running.ts';
import { HASH_EVERY_TICKS } from '../input/input-log.ts';
import { isDeeperThan } from '../nesting.ts';
import { OptionError } from '../options.ts';
import { quote } from '../quote.ts';
import type { Rules } from '../rules.ts';
import { damaged, type FileKind, ReplayError, requireBytesInLimit } from './replay/format.ts';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
/** The fields that replays and saves both have. */
export const RECORDED = {
  format: v.string(),
  game: v.string(),
  options: v.custom<Record<string, unknown>>((options) => typeof options === 'object' && options !== null),
  inputs: v.string(),
  hashes: v.array(HASH),
};

/** Options may nest 200 deep, and a file holds them a few levels down. */
const MAX_JSON_LEVELS = 256;

/** What to tell someone who has one kind of Bulwark's files where another is wanted. */
const OTHER_FORMATS = new Map<unknown, string>([
  ['bulwark-backup', 'it is an export of saved games. Use “Import” under “Saved games”'],
  ['bulwark-replay', 'it is a replay. Use “Open a replay”'],
  ['bulwark-save', 'it is a saved game'],
]);

/** The JSON object in a file of this kind, or of one of `others`. */
export function readJson(kind: FileKind, source: string | Uint8Array, ...others: FileKind[]): Record<string, unknown> {
  const { noun } = kind;
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw new ReplayError('foreign', `A ${noun} is text or bytes, not ${quote(source)}.`);
  }
  requireBytesInLimit(source.length, kind);
  const json = parseJson(kind, (typeof source === 'string' ? source : legacyHookDecode(source)).trim());
  if (isDeeperThan(MAX_JSON_LEVELS, json)) throw damaged(`it is nested more than ${MAX_JSON_LEVELS} levels deep`, kind);
  if ([kind, ...others].some(({ format }) => format === json.format)) return json;
  const named =
    OTHER_FORMATS.get(json.format) ?? (typeof json.format === 'string' && `its format is ${quote(json.format)}`);
  throw new ReplayError('foreign', `This is not a Bulwark ${noun}${named ? `: ${named}` : ''}.`);
}

export function readFields<File>(
  kind: FileKind,
  schema: v.GenericSchema<unknown, File>,
  json: Record<string, unknown>,
): File {
  for (const [what, version, latest] of [
    ['format', json.version, kind.version],
    ['behaviour', json.behaviour, LATEST_BEHAVIOUR],
  ] as const) {
    if (typeof version !== 'number' || version <= latest) continue;
    throw newer(kind, `its ${what} is version ${version}, and this one reads up to ${latest}`);
  }
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (!success) throw damaged(`its "${v.getDotPath(issues[0])}" is missing or wrong`, kind);
  return output;
}

/** Refuses a file of another game, or of later rules. */
export function requireSameGame(kind: FileKind, rules: Rules, file: { game: string; rulesVersion: number }): void {
  if (file.game !== rules.id) {
    throw new ReplayError('other-game', `This is a ${kind.noun} of ${quote(file.game)}, not of ${rules.id}.`);
  }
  if (file.rulesVersion > rules.version) throw newer(kind, neededRules(rules, file.rulesVersion));
}

export function neededRules({ id, version }: Rules, needed: number): string {
  return `it needs version ${needed} of the rules of ${id}, and this is version ${version}`;
}

export function requireHashCount({ length }: readonly string[], ticks: number): void {
  const wanted = Math.floor(ticks / HASH_EVERY_TICKS) + 1;
  if (length !== wanted) throw new RangeError(`${ticks} ticks take ${wanted} hashes, and it has ${length}`);
}

/** Runs `work`, and reports a value that it refuses as damage to the file. */
export function whileReading<Result>(kind: FileKind, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof OptionError || error instanceof RangeError || error instanceof SyntaxError)
      throw damaged(error.message.replace(/\.$/, ''), kind);
    throw error;
  }
}

function newer({ noun }: FileKind, detail: string): ReplayError {
  return new ReplayError('newer', `The ${noun} is from a newer Bulwark: ${detail}.`);
}

function parseJson({ noun, maxValues }: FileKind, text: string): Record<string, unknown> {
  if (text === '') throw new ReplayError('empty', `The ${noun} is empty.`);
  if (!text.startsWith('{'))
    throw new ReplayError('foreign', `This is not a Bulwark ${noun}: it is not a JSON object.`);
  // JSON.parse would build millions of values before anything could be refused.
  for (let opensValue = /[,[{]/g, values = 0; maxValues && opensValue.test(text); values++) {
    if (values > maxValues) throw new ReplayError('too-large', `The file holds more values than any ${noun}.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new ReplayError('damaged', `The ${noun} is cut off, damaged or not saved as UTF-8: it is not valid JSON.`);
  }
}
