import * as v from 'valibot';
import { LEVELS, type Level, MATCH, SEATS } from './tuning.ts';

export const THEME_NAMES = ['mine', 'grotto', 'volcano'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const MOST_PICTURE_CHARS = 1_500_000;

/**
 * The options of {@link diggers}, besides its seed.
 * @see {@link diggers}
 */
export interface DiggersOptions {
  /** How many bots one person meets, from 0 to 8. Each further person takes a bot's place. It is 3 if left out. */
  bots: number;
  /** How well they play, or a list that is dealt to the seats in turn. It is `'normal'` if left out. */
  level: Level | Level[];
  /** How many kills win a match, from 1 to 50. It is 10 if left out. */
  kills: number;
  /** The first cave. Rematches go through the others. If it is left out, the seed chooses. */
  theme?: ThemeName | undefined;
  /** A PNG in base64, to play on in place of the caves. */
  picture?: string | undefined;
}

function wholeNumber(least: number, most: number) {
  const range = `it must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(range), v.integer(range), v.minValue(least, range), v.maxValue(most, range));
}

const level = v.picklist(LEVELS);

export const options = v.strictObject({
  bots: v.optional(wholeNumber(0, SEATS), 3),
  kills: v.optional(wholeNumber(1, 50), MATCH.killsToWin),
  level: v.optional(
    v.union(
      [level, v.pipe(v.array(level), v.minLength(1), v.maxLength(SEATS))],
      `it must be one of ${LEVELS.join(', ')}, or a list of them`,
    ),
    'normal',
  ),
  theme: v.optional(v.picklist(THEME_NAMES, `it must be one of ${THEME_NAMES.join(', ')}`)),
  picture: v.optional(
    v.pipe(
      v.string('it must be a PNG in base64'),
      v.maxLength(MOST_PICTURE_CHARS, `it must have at most ${MOST_PICTURE_CHARS} characters`),
      v.regex(/^iVBORw0KGgo[A-Za-z\d+/]+={0,2}$/, 'it must be a PNG in base64'),
    ),
  ),
});
