import { type BatchState, ROUNDING_BIAS } from './columns.ts';
import { ANCHOR_X, artOf, FRAME_FIELDS, LEFT } from './sheet-art.ts';

/** The pixel on which both backends start a row's frame along an axis, 0 or 1, were the row at `place`. */
export function pixelOf(state: BatchState, row: number, axis: number, place: number, scale: number): number {
  const { sheet, columns } = state;
  if (state.wholeUnits) return Math.round(Math.floor(place) * scale);
  const { table } = artOf(sheet);
  const at = Math.floor(columns.frame?.[row] ?? 0) * FRAME_FIELDS + axis;
  const size = (columns.scale?.[row] ?? 1) * ((columns.flip?.[row] ?? 0) & (1 << axis) ? -1 : 1);
  const reach = ((state.corner ? table[at + ANCHOR_X] : 0) + table[at + LEFT] * size) / sheet.scale || 0;
  return Math.floor((place + reach) * scale + ROUNDING_BIAS);
}
