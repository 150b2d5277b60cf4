// A saved game is a head, which holds the snapshot and the latest inputs, and a chain of full chunks of older inputs.
// A chunk is named by its content and never rewritten, so writing the head is the one step that changes the save.
import * as v from 'valibot';
import { randomSeed } from '../random-seed.ts';
import type { Store } from './store.ts';

export const SAVE_VERSION = 1;
/** In version 1 the snapshot is plain base 64. Version 2 packs it, and names the engine's behaviour. */
export const HEAD_VERSION = 2;
export const CHUNK_TICKS = 1024;
const LATEST_DATE_MS = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,16}$/));
const stretch = { inputs: v.string(), hashes: v.array(v.string()), previous: v.nullable(id) };

export const CHUNK = v.object(stretch);
export const HEAD = v.object({
  version: v.picklist([1, HEAD_VERSION]),
  game: v.string(),
  /** 0 once the log no longer replays from the start. */
  rulesVersion: count,
  /** The version of the engine's behaviour. A head that names none has version 1. */
  behaviour: v.optional(v.pipe(count, v.minValue(1))),
  options: v.record(v.string(), v.unknown()),
  tick: count,
  lastTick: count,
  snapshot: v.record(v.string(), v.string()),
  assisted: v.boolean(),
  borrowed: v.boolean(),
  ...stretch,
  check: v.string(),
  /** Milliseconds since 1970. The first release wrote none, and the checksum leaves it out. */
  savedAt: v.fallback(v.optional(v.pipe(count, v.maxValue(LATEST_DATE_MS))), undefined),
});
/** The games of one address, in the order in which they were last played. An id whose game is gone is passed over. */
export const SLOT = v.pipe(
  v.object({ version: v.literal(SAVE_VERSION), games: v.array(id), current: count }),
  v.check(({ games, current }) => current < games.length),
);

export type Chunk = v.InferOutput<typeof CHUNK>;
export type Head = v.InferOutput<typeof HEAD>;

export const slotKey = (name: string): string => `slot:${name}`;
export const headKey = (game: string): string => `game:${game}`;
export const chunkKey = (game: string, chunk: string): string => `game:${game}:${chunk}`;

export function newGameId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}

/** Its head, and then its chunks. */
export function keysOfGame(store: Store, game: string): string[] {
  return store.keys().filter((key) => `${key}:`.startsWith(chunkKey(game, '')));
}

export class SaveError extends Error {
  override readonly name = 'SaveError';
}

export function readSaveRecord<T>(schema: v.GenericSchema<unknown, T>, json: unknown, latestVersion = SAVE_VERSION): T {
  const version = (json as { version?: unknown } | undefined)?.version;
  if (typeof version === 'number' && version > latestVersion)
    throw new SaveError('it is from a newer version of Bulwark');
  const result = v.safeParse(schema, json);
  if (!result.success) throw new SaveError('it is damaged');
  return result.output;
}
