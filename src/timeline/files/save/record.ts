// A saved game, the same in a file and in the browser's storage.
import * as v from 'valibot';
import { COUNT, HASH, RECORDED } from '../read-file.ts';
import { BLOCK_BYTES } from './format.ts';

export const RECORD = v.object({
  ...RECORDED,
  version: v.pipe(COUNT, v.minValue(2)),
  rulesVersion: COUNT,
  behaviour: v.pipe(COUNT, v.minValue(1)),
  tick: COUNT,
  lastTick: COUNT,
  // False if the rules changed on the way, so that the log does not lead from tick 0 to the state.
  logReplays: v.boolean(),
  inputs: v.array(v.string()),
  // The parts of the state lie end to end in `blocks`, each of which is deflated and in base 64.
  parts: v.array(v.tuple([v.string(), COUNT])),
  blocks: v.array(v.pipe(v.string(), v.maxLength(2 * BLOCK_BYTES))),
  hash: HASH,
  // Of all the other fields.
  check: v.string(),
});

export type SaveRecord = v.InferOutput<typeof RECORD>;
