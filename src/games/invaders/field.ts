// The screen's fixed geometry. The origin is the top left, and a position is the top left of a box.
export const FIELD_WIDTH_PX = 224;
export const FIELD_HEIGHT_PX = 256;

export const SHIELD_XS: readonly number[] = [32, 77, 122, 167];
export const SHIELD_Y = 192;
export const GROUND_Y = 239;

/** Aliens and the cannon stand in cells of this size, with their bodies set in from the left. */
export const CELL_WIDTH_PX = 16;
export const CELL_HEIGHT_PX = 8;
/** How many aliens a whole fleet has. */
export const FLEET_SIZE = 55;
export const STEP_PX = 2;

export const CANNON_Y = 216;
export const CANNON_INSET_PX = 2;
/** The range of the cannon's cell. */
export const CANNON_MIN_X = 16;
export const CANNON_MAX_X = 185;
/** From the cannon's cell to the column of its shot. */
export const MUZZLE_PX = 8;
export const SHOT_START_Y = 212;
export const SHOT_PX_PER_TICK = 4;

export const BOMB_WIDTH_PX = 3;
export const BOMB_FLOOR_Y = 228;
/** A bomb that stops on anything between these heights destroys the cannon. */
export const LETHAL_TOP_Y = 210;
export const LETHAL_BOTTOM_Y = 218;

export const SAUCER_Y = 41;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
