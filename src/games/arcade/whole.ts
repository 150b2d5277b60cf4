import * as v from 'valibot';

/** An option that is a whole number in a range. */
export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
    `it must be a whole number from ${least} to ${most}`,
  );
}
