import { hashText } from '../../../ecs/state/hash.ts';
import type { NamedSnapshot } from '../../../ecs/state/named-snapshot.ts';
import type { Part } from '../../../ecs/state/registry.ts';
import { checksum } from '../checksum.ts';
import { type FileKind, MAX_JSON_VALUES } from '../replay/format.ts';

export const SAVE: FileKind = {
  noun: 'save',
  format: 'bulwark-save',
  version: 2,
  maxBytes: 256 * 1024 * 1024,
  maxValues: MAX_JSON_VALUES,
};

/** The log and the state are written in pieces of these sizes, so that a piece that has not changed is not made again. */
export const STRETCH_TICKS = 1024;
export const BLOCK_BYTES = 32 * 1024;

/** A save of any version, once its fields and its checksum have been read. */
export interface Save extends Record<'rulesVersion' | 'behaviour' | 'tick' | 'lastTick', number> {
  readonly game: string;
  readonly options: Record<string, unknown>;
  readonly logReplays: boolean;
  readonly stretches: readonly { ticks: number; inputs: string }[];
  readonly hashes: readonly string[];
  /** What pages stored before they used save records has none. */
  readonly hash: string | undefined;
  /** The parts of the state that hold anything but zeros. */
  readonly usedParts: readonly string[];
  /** Unpacks those of `parts` that it has, to no more than fits in each. Throws a `RangeError`. */
  readState(parts: readonly Part[]): NamedSnapshot;
}

/** Yields after each block, since a large level has megabytes of them. */
export function* checksumOfRecord(record: { inputs: string[]; blocks: string[] }): Generator<void, string> {
  const blocks: number[] = [];
  for (const block of record.blocks) {
    blocks.push(hashText(block));
    yield;
  }
  return checksum({ ...record, inputs: record.inputs.map(hashText), blocks });
}

export function maxBytesOf(part: Part): number {
  return part.saved?.bytes ?? part.words.byteLength;
}
