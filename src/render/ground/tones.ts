// What lies round a pixel picks its tone, from 0 to 15. The shader and the plain twin read it from a table, and
// kernels.wat works out the same.
import type { Terrain } from '../../terrain/terrain.ts';

/** To what is beside it, a gas is EMPTY. */
const EMPTY = 0;
const LIQUID = 1;
const POWDER = 2;
const FIXED = 3;

/** The pixels that a tone depends on. Their kinds, two bits each from the lowest, are its index in the table. */
export const TAPS = [
  [0, 1],
  [0, 0],
  [0, -1],
  [0, -2],
  [0, -4],
  [0, -7],
  [-1, 0],
  [1, 0],
] as const;
export const REACH_UP = 7;
/** A gas's tone is the sum of these, for each tap that has anything in it. So it is thick inside, and thin at its edge. */
export const GAS_WEIGHTS: readonly number[] = [2, 0, 2, 2, 2, 1, 3, 3];
export const TONES = 16;
/** A solid of this tone has its own colour, and each step from it is a sixteenth lighter or darker. */
export const PLAIN_TONE = 8;

function solidTone(around: readonly number[]): number {
  const [below, self, up, up2, up4, up7, left, right] = around;
  const light = up === EMPTY ? 5 : up2 === EMPTY ? 3 : up4 === EMPTY ? 1 : 0;
  const edges = (left === EMPTY ? 1 : 0) - (right === EMPTY ? 3 : 0) - (below === EMPTY ? 5 : 0);
  const isWet = up === LIQUID || below === LIQUID || left === LIQUID || right === LIQUID;
  const damp = isWet ? 3 : up2 === LIQUID || up4 === LIQUID ? 2 : up7 === LIQUID ? 1 : 0;
  return PLAIN_TONE + light + edges - damp - (self === FIXED && up === POWDER ? 2 : 0);
}

/** 0 in the deep, and brighter towards the surface. Spray is less bright than a surface, or it would all be white. */
function liquidTone(around: readonly number[]): number {
  const [below, , up, up2, up4, up7, left, right] = around;
  const isSpray = below === EMPTY || left === EMPTY || right === EMPTY;
  if (up === EMPTY) return isSpray ? 6 : 15;
  const light = up2 === EMPTY ? 7 : up4 === EMPTY ? 4 : up7 === EMPTY ? 2 : 0;
  return isSpray ? 3 : light;
}

let table: Uint8Array | undefined;

/** It is the same for every terrain. */
export function toneTable(): Uint8Array {
  const around: number[] = [];
  table ??= new Uint8Array(4 ** TAPS.length).map((_, pattern) => {
    for (let tap = 0; tap < TAPS.length; tap++) around[tap] = (pattern >> (2 * tap)) & 3;
    return Math.max(0, around[1] === LIQUID ? liquidTone(around) : solidTone(around));
  });
  return table;
}

/** By code. */
export function kindsOf({ liquidFrom, solidFrom, fixedFrom }: Terrain): Uint8Array {
  return new Uint8Array(256).map((_, code) =>
    code < liquidFrom ? EMPTY : code < solidFrom ? LIQUID : code < fixedFrom ? POWDER : FIXED,
  );
}
