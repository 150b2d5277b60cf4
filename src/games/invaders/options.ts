// Replay files and addresses carry these options, so every one of them is bounded.
import type { Picture } from 'bulwark-engine';
import * as v from 'valibot';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { whole } from '../arcade/whole.ts';
import { BOMB_FLOOR_Y, BOMB_WIDTH_PX, FIELD_WIDTH_PX, FLEET_SIZE, SHIELD_XS } from './field.ts';

/** In the order of their turns. */
export const BOMB_KINDS = ['rolling', 'plunger', 'squiggly'] as const;
export type BombKind = (typeof BOMB_KINDS)[number];

const MAX_GIVEN_WAVE = 9999;
/** A bomb's height: with a longer step it would jump over things. */
const MAX_GIVEN_STEP_PX = 8;

export interface GivenBomb {
  kind: BombKind;
  x: number;
  y: number;
  /** Pixels a move, whatever the size of the fleet. */
  step?: number;
}

/**
 * The options of {@link invaders}. There are 1 or 2 `players`, with 3 to 6 `lives`.
 * @see {@link invaders}
 */
export interface InvadersOptions {
  players: number;
  lives: number;
  /** 'standard' gives a life at 1000 and another at 15000. A number gives one, at that score. */
  bonus: 'standard' | 1500 | 1000;
  wave: number;
  /** The indexes of the aliens to start with. */
  alive?: readonly number[];
  shields?: readonly Picture[];
  groundHoles?: readonly number[];
  /** Bombs just released. */
  bombs?: readonly GivenBomb[];
  /** The aliens drop nothing. */
  holdFire: boolean;
  /** Practice on the shields: no fleet, saucer or end of wave, and a cannon that bombs pass through. */
  range: boolean;
}

/** The length is checked first, so that a huge list is refused without being read. */
function list<T>(item: v.GenericSchema<T>, least: number, most: number, noun: string): v.GenericSchema<T[]> {
  const message = `it must be a list of ${least === most ? least : `${least} to ${most}`} ${noun}`;
  return v.pipe(
    v.custom<T[]>((value) => Array.isArray(value) && value.length >= least && value.length <= most, message),
    v.array(item),
  );
}

const flag = v.optional(v.boolean('it must be true or false'), false);

const shieldRow = v.custom<string>(
  (row) => typeof row === 'string' && row.length === SHIELD[0].length && /^[#.]+$/.test(row),
  `it must be a row of ${SHIELD[0].length} characters, each "#" or "."`,
);

const bomb = v.strictObject(
  {
    kind: v.picklist(BOMB_KINDS, `it must be one of ${BOMB_KINDS.join(', ')}`),
    x: whole(0, FIELD_WIDTH_PX - BOMB_WIDTH_PX),
    y: whole(0, BOMB_FLOOR_Y - 1),
    step: v.optional(whole(1, MAX_GIVEN_STEP_PX)),
  },
  'a bomb has a kind, x, y and perhaps a step, and nothing else',
);

/** An address may give the numbers as text. */
const bonus = v.pipe(
  v.picklist(['standard', 1500, 1000, '1500', '1000'], 'it must be standard, 1500 or 1000'),
  v.transform((given) => (given === 'standard' ? given : (Number(given) as 1500 | 1000))),
);

export const options = v.strictObject({
  players: v.optional(whole(1, 2), 1),
  lives: v.optional(whole(3, 6), 3),
  bonus: v.optional(bonus, 'standard'),
  wave: v.optional(whole(1, MAX_GIVEN_WAVE), 1),
  alive: v.optional(list(whole(0, FLEET_SIZE - 1), 1, FLEET_SIZE, 'alien indexes')),
  shields: v.optional(
    list(list(shieldRow, SHIELD.length, SHIELD.length, 'rows'), SHIELD_XS.length, SHIELD_XS.length, 'pictures'),
  ),
  groundHoles: v.optional(list(whole(0, FIELD_WIDTH_PX - 1), 0, FIELD_WIDTH_PX, 'x values')),
  bombs: v.optional(
    v.pipe(
      list(bomb, 0, BOMB_KINDS.length, 'bombs'),
      v.check(
        (bombs) => new Set(bombs.map(({ kind }) => kind)).size === bombs.length,
        'there can be only one bomb of each kind',
      ),
    ),
  ),
  holdFire: flag,
  range: flag,
});
