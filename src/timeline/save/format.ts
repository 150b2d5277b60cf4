import type { FileKind } from '../replay/format.ts';

export const SAVE: FileKind = { noun: 'save', format: 'bulwark-save', version: 1, maxBytes: 256 * 1024 * 1024 };

/** The `rulesVersion` of a save whose log does not lead from tick 0 to its state, because the rules changed on the way. */
export const MIXED_RULES = -1;

export interface SaveFile {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  behaviour: number;
  options: Record<string, unknown>;
  tick: number;
  lastTick: number;
  inputs: string;
  hashes: string[];
  /** Each part of the state, packed. */
  state: Record<string, string>;
  hash: string;
  /** Of all the other fields. */
  check: string;
}
