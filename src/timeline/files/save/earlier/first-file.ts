// Version 1 of the save file, which the second release wrote.
import * as v from 'valibot';
import { checksum } from '../../checksum.ts';
import { COUNT, HASH, RECORDED, readFields } from '../../read-file.ts';
import { damaged } from '../../replay/format.ts';
import { SAVE, type Save } from '../format.ts';
import { readPackedState } from './packed-state.ts';

/** The `rulesVersion` of a game whose rules changed on the way. */
const MIXED_RULES = -1;

const FILE = v.object({
  ...RECORDED,
  version: v.literal(1),
  rulesVersion: v.union([COUNT, v.literal(MIXED_RULES)]),
  behaviour: v.pipe(COUNT, v.minValue(1)),
  tick: COUNT,
  lastTick: COUNT,
  state: v.custom<Record<string, string>>(
    (state) =>
      typeof state === 'object' && state !== null && Object.values(state).every((part) => typeof part === 'string'),
  ),
  hash: HASH,
  check: v.string(),
});

export function readFirstFile(json: Record<string, unknown>): Save {
  const { check, ...file } = readFields(SAVE, FILE, json);
  if (check !== checksum(file)) throw damaged('its checksum is not that of its contents', SAVE);
  const stretches = [{ ticks: file.lastTick, inputs: file.inputs }];
  return { ...file, logReplays: file.rulesVersion !== MIXED_RULES, stretches, ...readPackedState(file.state) };
}
