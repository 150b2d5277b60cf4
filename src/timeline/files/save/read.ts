// Reads a save's fields, whichever release wrote it. It needs no rules, and unpacks nothing until it is asked to.

import { fromBase64url } from '@exodus/bytes/base64.js';
import { inflateSync } from 'fflate';
import * as v from 'valibot';
import type { NamedSnapshot } from '../../../ecs/state/named-snapshot.ts';
import type { Part } from '../../../ecs/state/registry.ts';
import { quote } from '../../quote.ts';
import { finish } from '../../slices.ts';
import { readFields } from '../read-file.ts';
import { damaged } from '../replay/format.ts';
import { readFirstFile } from './earlier/first-file.ts';
import { readStoredHead, STORED_HEAD } from './earlier/stored-head.ts';
import { BLOCK_BYTES, checksumOfRecord, maxBytesOf, SAVE, type Save, STRETCH_TICKS } from './format.ts';
import { RECORD, type SaveRecord } from './record.ts';

/** Throws a `ReplayError`. */
export function readSave(json: Record<string, unknown>): Save {
  if (v.is(STORED_HEAD, json)) return readStoredHead(json);
  if (json.version === 1) return readFirstFile(json);
  const { check, ...record }: SaveRecord = readFields(SAVE, RECORD, json);
  if (check !== finish(checksumOfRecord(record))) throw damaged('its checksum is not that of its contents', SAVE);
  return {
    ...record,
    stretches: record.inputs.map((inputs, i) => ({
      inputs,
      ticks: Math.min(STRETCH_TICKS, record.lastTick - i * STRETCH_TICKS),
    })),
    usedParts: record.parts.filter(([, bytes]) => bytes > 0).map(([name]) => name),
    readState: (parts) => inflateParts(record.parts, (index) => fromBase64url(record.blocks[index]), parts),
  };
}

/** Asks for the blocks in their order. Throws a `RangeError`. */
export function inflateParts(
  stored: SaveRecord['parts'],
  blockAt: (index: number) => Uint8Array,
  parts: readonly Part[],
): NamedSnapshot {
  const wanted = new Map(parts.map((part) => [part.name, maxBytesOf(part)]));
  const state = new Map<string, Uint8Array>();
  // One byte more than a block may have shows that it has too many.
  const out = new Uint8Array(BLOCK_BYTES + 1);
  let [rest, next]: [Uint8Array, number] = [out.subarray(0, 0), 0];
  for (const [name, length] of stored) {
    const maxBytes = wanted.get(name);
    if (length > (maxBytes ?? length)) throw new RangeError(`its ${quote(name)} is too large for this game`);
    if (maxBytes !== undefined) state.set(name, new Uint8Array(length));
    for (let at = 0; at < length; ) {
      if (rest.length === 0) rest = inflateBlock(() => blockAt(next++), out, name);
      const piece = rest.subarray(0, length - at);
      state.get(name)?.set(piece, at);
      rest = rest.subarray(piece.length);
      at += piece.length;
    }
  }
  return Object.fromEntries(state);
}

function inflateBlock(read: () => Uint8Array, out: Uint8Array, name: string): Uint8Array {
  try {
    const bytes = inflateSync(read(), { out });
    if (bytes.length > 0 && bytes.length <= BLOCK_BYTES) return bytes;
  } catch {
    // Whatever is wrong with the block, the message names the part.
  }
  throw new RangeError(`its ${quote(name)} cannot be read`);
}
