// A shield one pixel thick, and a bullet under each pixel of it, which flies up from a height of its own.
export const FIELD = { width: 88, height: 256 };
export const SHIELD_TOP_PX = 192;
/** Bullets are one pixel wide. */
export const BULLET_HEIGHT_PX = 4;
export const START_YS_PX = Array.from({ length: FIELD.width }, (_, x) => FIELD.height - BULLET_HEIGHT_PX - (x % 10));

export const ticksToPass = (speedPx: number): number => Math.ceil((FIELD.height - SHIELD_TOP_PX) / speedPx) + 1;
