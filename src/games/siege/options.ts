// Replay files and addresses carry these options, so every one of them is bounded.
import { tileValue } from 'bulwark-engine';
import * as v from 'valibot';
import { whole } from '../arcade/whole.ts';
import { DIFFICULTIES, FIELD, TILES } from './tuning.ts';

export type Difficulty = keyof typeof DIFFICULTIES;

/**
 * The options of a game of Siege. Any but `difficulty` make a set position, which sets no best score.
 * @see {@link siege}
 */
export interface SiegeOptions {
  difficulty: Difficulty;
  /** The wave to start with. */
  wave: number;
  /** Tiles that stand from the start, in the order in which they are stacked. */
  tiles: (readonly [value: number, x: number])[];
}

const NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
const VALUES = Array.from({ length: TILES.highestRank }, (_, i) => tileValue(i + 1));
const MOST_WAVE = 99;
const MOST_GIVEN_TILES = 64;

const tile = v.strictTuple(
  [v.picklist(VALUES, `it must be a power of two from 2 to ${VALUES.at(-1)}`), whole(0, FIELD.width)],
  'it must be [value, x]',
);
const listMessage = `it must be a list of at most ${MOST_GIVEN_TILES} tiles`;

export const OPTIONS: v.GenericSchema<unknown, SiegeOptions> = v.strictObject({
  difficulty: v.optional(v.picklist(NAMES, `it must be one of ${NAMES.join(', ')}`), 'normal'),
  wave: v.optional(whole(1, MOST_WAVE), 1),
  tiles: v.optional(v.pipe(v.array(tile, listMessage), v.maxLength(MOST_GIVEN_TILES, listMessage)), []),
});

export function rankOf(value: number): number {
  return VALUES.indexOf(value) + 1;
}
