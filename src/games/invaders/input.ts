// An input's code: a bit for each button, and above them the column of a dropped bomb plus 1, or 0 for none.
import { FIELD_WIDTH_PX } from './field.ts';

/**
 * The buttons that are held in one tick of {@link invaders}.
 * @see {@link invaders}
 */
export interface InvadersInput {
  left?: boolean;
  right?: boolean;
  fire?: boolean;
  /** On the range only: drops a bomb above this column of the screen. */
  drop?: number;
  /** On the range only: makes the shields and the ground whole. */
  restore?: boolean;
}

export const [LEFT, RIGHT, FIRE, RESTORE] = [1, 2, 4, 8];
export const NO_DROP = -1;
const DROP_SHIFT = 4;
export const INPUT_LIMIT = (FIELD_WIDTH_PX + 1) << DROP_SHIFT;

export function encode({ left, right, fire, drop, restore }: InvadersInput): number {
  const buttons = (left ? LEFT : 0) | (right ? RIGHT : 0) | (fire ? FIRE : 0) | (restore ? RESTORE : 0);
  if (drop === undefined) return buttons;
  if (!Number.isInteger(drop) || drop < 0 || drop >= FIELD_WIDTH_PX) {
    const shown = typeof drop === 'number' ? drop : JSON.stringify(drop);
    throw new RangeError(`"drop" must be a whole number from 0 to ${FIELD_WIDTH_PX - 1}, not ${shown}.`);
  }
  return buttons | ((drop + 1) << DROP_SHIFT);
}

/** The column, or NO_DROP. */
export function dropOf(input: number): number {
  return (input >> DROP_SHIFT) - 1;
}
