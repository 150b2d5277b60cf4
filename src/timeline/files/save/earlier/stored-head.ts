// What the first two releases kept of a game in a page: a head, with the state and the latest inputs, and a chain of
// chunks of older inputs, each named by its checksum.

import { fromBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { checksum } from '../../checksum.ts';
import { COUNT, readFields } from '../../read-file.ts';
import { damaged, type FileKind } from '../../replay/format.ts';
import { SAVE, type Save } from '../format.ts';
import { readPackedState } from './packed-state.ts';

const CHUNK_TICKS = 1024;
/** In version 1 the state is plain base 64. Version 2 packs it, and names the engine's behaviour. */
const KIND: FileKind = { ...SAVE, version: 2 };

/** The texts as they were stored, so that moving them can spoil nothing. */
export const STORED_HEAD = v.object({
  head: v.string(),
  chunks: v.record(v.string(), v.string()),
  format: v.optional(v.never()),
});
const stretch = { inputs: v.string(), hashes: v.array(v.string()), previous: v.nullable(v.string()) };
const CHUNK = v.object(stretch);
const HEAD = v.object({
  version: v.picklist([1, 2]),
  game: v.string(),
  /** 0 once the log no longer replays from the start. */
  rulesVersion: COUNT,
  behaviour: v.optional(v.pipe(COUNT, v.minValue(1))),
  options: v.record(v.string(), v.unknown()),
  tick: COUNT,
  lastTick: COUNT,
  snapshot: v.record(v.string(), v.string()),
  assisted: v.boolean(),
  borrowed: v.boolean(),
  ...stretch,
  check: v.string(),
});

export function readStoredHead({ head: text, chunks }: v.InferOutput<typeof STORED_HEAD>): Save {
  const { check, ...head } = readFields(KIND, HEAD, parse(text));
  const chain: v.InferOutput<typeof CHUNK>[] = [head];
  let isSound = check === checksum(head);
  for (let name = head.previous; isSound && name !== null; name = chain[0].previous) {
    chain.unshift(readFields(KIND, CHUNK, parse(chunks[name])));
    isSound = checksum(chain[0]) === name && (chain.length - 1) * CHUNK_TICKS <= head.lastTick;
  }
  if (!isSound) throw damaged('its checksum is not that of its contents', SAVE);
  return {
    ...head,
    behaviour: head.behaviour ?? 1,
    logReplays: true,
    stretches: chain.map(({ inputs }, i) => ({
      inputs,
      ticks: Math.min(CHUNK_TICKS, head.lastTick - i * CHUNK_TICKS),
    })),
    hashes: chain.flatMap(({ hashes }) => hashes),
    hash: undefined,
    ...readPackedState(head.snapshot, head.version === 1 ? (text) => fromBase64url(text) : undefined),
  };
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw damaged('a part of it is missing or is not JSON', SAVE);
  }
}
