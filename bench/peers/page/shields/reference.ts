import {
  BULLET_HEIGHT_PX,
  FIELD,
  type FiringRange,
  type Layout,
  RELAUNCH_Y_PX,
  SHIELD_LEFTS_PX,
  SHIELD_TOP_PX,
  SHIELD_WIDTH_PX,
} from './layout.ts';

/** The scene's rules in the plainest code, to check both engines against. */
export function referenceRange({ bullets, shieldHeight }: Layout): FiringRange {
  const solid = new Uint8Array(FIELD.width * FIELD.height);
  let tops: number[] = [];
  return {
    reset(): void {
      tops = bullets.map(({ y }) => y);
      for (let y = SHIELD_TOP_PX; y < SHIELD_TOP_PX + shieldHeight; y++) {
        for (const left of SHIELD_LEFTS_PX)
          solid.fill(1, y * FIELD.width + left, y * FIELD.width + left + SHIELD_WIDTH_PX);
      }
    },
    tick(): number {
      const struck: number[] = [];
      bullets.forEach(({ x, speed }, i) => {
        const to = tops[i] - speed;
        let y = tops[i];
        while (y >= to && !solid[y * FIELD.width + x]) y--;
        if (y >= to) struck.push(y * FIELD.width + x);
        tops[i] = y >= to || to <= -BULLET_HEIGHT_PX ? RELAUNCH_Y_PX : to;
      });
      for (const pixel of struck) solid[pixel] = 0;
      return struck.length;
    },
    isSolid: (shield, x, y) => solid[(SHIELD_TOP_PX + y) * FIELD.width + SHIELD_LEFTS_PX[shield] + x] === 1,
  };
}
