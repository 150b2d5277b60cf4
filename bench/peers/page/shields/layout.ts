// The rules of the shields scene. Bullets fly up. One that touches a shield clears the first pixel in its way; that
// one, or one that leaves the field, starts again from the bottom.
import { Random } from '../../../../src/ecs/random.ts';

/** The arcade screen, for which shields of this size were made. */
export const FIELD = { width: 224, height: 256 };
export const SHIELD_WIDTH_PX = 22;
export const SHIELD_LEFTS_PX = [32, 77, 122, 167];
export const SHIELD_TOP_PX = 192;
/** Bullets are one pixel wide. */
export const BULLET_HEIGHT_PX = 4;
export const RELAUNCH_Y_PX = FIELD.height - BULLET_HEIGHT_PX;
const SHIELD_HEIGHT_PX = 16;
const FAST_SPEED_PX = 10;
const SEED = 1978;

export interface Bullet {
  x: number;
  y: number;
  /** Pixels a tick, upwards. */
  speed: number;
}

export interface Layout {
  shieldHeight: number;
  bullets: readonly Bullet[];
  ticks: number;
}

/** A contender of the shields scene. */
export interface FiringRange {
  /** Mends the shields and puts the bullets back. */
  reset(): void;
  /** Returns how many bullets hit a shield. */
  tick(): number;
  isSolid(shield: number, x: number, y: number): boolean;
}

export type CreateRange = (layout: Layout) => Promise<FiringRange>;

/** The timed work. No bullet is faster than it is long, so none can tunnel and both engines owe the same result. */
export function barrage(count: number): Layout {
  const random = new Random(SEED);
  const shieldBandPx = SHIELD_HEIGHT_PX + BULLET_HEIGHT_PX;
  const bullets = Array.from({ length: count }, (): Bullet => {
    const y = random.below(RELAUNCH_Y_PX - shieldBandPx);
    return {
      x: random.below(FIELD.width),
      y: y + BULLET_HEIGHT_PX <= SHIELD_TOP_PX ? y : y + shieldBandPx,
      speed: 1 + random.below(BULLET_HEIGHT_PX),
    };
  });
  return { shieldHeight: SHIELD_HEIGHT_PX, bullets, ticks: 60 };
}

/** Shields worn down to one row, and a fast bullet under each pixel of it, from staggered heights. All should hit. */
export function fastVolley(): Layout {
  const columns = SHIELD_LEFTS_PX.flatMap((left) => Array.from({ length: SHIELD_WIDTH_PX }, (_, x) => left + x));
  const bullets = columns.map((x, i): Bullet => ({ x, y: RELAUNCH_Y_PX - (i % FAST_SPEED_PX), speed: FAST_SPEED_PX }));
  return { shieldHeight: 1, bullets, ticks: Math.ceil((FIELD.height - SHIELD_TOP_PX) / FAST_SPEED_PX) + 1 };
}
