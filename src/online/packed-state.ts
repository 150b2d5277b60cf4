// A game's state as its difference from tick 0, which every player can make for themselves. It is a heading in JSON, and
// then the deflated blocks of a save, each after its length.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { NamedSnapshot } from '../ecs/state/named-snapshot.ts';
import type { Part } from '../ecs/state/registry.ts';
import { COUNT, HASH } from '../timeline/files/read-file.ts';
import { BLOCK_BYTES } from '../timeline/files/save/format.ts';
import { inflateParts } from '../timeline/files/save/read.ts';
import { ByteReader, ByteWriter } from './protocol/bytes.ts';
import { readJson } from './protocol/messages.ts';

const HEADING = v.object({ hashes: v.array(HASH), parts: v.array(v.tuple([v.string(), COUNT])) });

export interface State {
  readonly snapshot: NamedSnapshot;
  /** Those of the game's log, which a replay needs. */
  readonly hashes: readonly string[];
}

/** Yields after each block, so that the game can go on between them. */
export function* packState({ snapshot, hashes }: State, first: NamedSnapshot): Generator<void, Uint8Array> {
  const writer = new ByteWriter();
  const write = (bytes: Uint8Array) => writer.number(bytes.length).raw(bytes);
  write(
    strToU8(JSON.stringify({ hashes, parts: Object.entries(snapshot).map(([name, { length }]) => [name, length]) })),
  );
  for (const [name, bytes] of Object.entries(snapshot)) {
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
      const block = bytes.slice(at, at + BLOCK_BYTES);
      subtract(block, first[name].subarray(at));
      write(deflateSync(block));
      yield;
    }
  }
  return writer.written;
}

/** Unpacks no more than fits in `parts`. It throws for what cannot be read, and cannot tell a wrong state from a right one. */
export function unpackState(packed: Uint8Array, parts: readonly Part[], first: NamedSnapshot): State {
  const reader = new ByteReader(packed);
  const read = (limit?: number) => reader.raw(reader.number(limit));
  const heading = readJson(HEADING, strFromU8(read()));
  if (heading.parts.length !== parts.length || heading.parts.some(([name], i) => name !== parts[i].name)) {
    throw new RangeError('The state has other parts than this game.');
  }
  const snapshot = inflateParts(heading.parts, () => read(2 * BLOCK_BYTES), parts);
  for (const [name, bytes] of Object.entries(snapshot)) add(bytes, first[name]);
  return { snapshot, hashes: heading.hashes };
}

/**
 * A byte that is as it was becomes 0, and another becomes its rank among the 255 that it could be. With XOR, a hole
 * would carry the grain of the ground that was dug out of it, which does not deflate.
 */
function subtract(bytes: Uint8Array, first: Uint8Array): void {
  for (let i = 0; i < bytes.length; i++) {
    const was = i < first.length ? first[i] : 0;
    if (bytes[i] <= was) bytes[i] = bytes[i] === was ? 0 : bytes[i] + 1;
  }
}

function add(bytes: Uint8Array, first: Uint8Array): void {
  for (let i = 0; i < bytes.length; i++) {
    const was = i < first.length ? first[i] : 0;
    if (bytes[i] <= was) bytes[i] = bytes[i] === 0 ? was : bytes[i] - 1;
  }
}
