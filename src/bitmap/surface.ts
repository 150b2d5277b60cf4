const RADIUS_PX = 4;

/**
 * The unit vector out of the surface beside which `mask` stands at the whole pixel (x, y), or (0, 0) if there is none.
 * It points away from the nearby places where the mask would not fit. Unlike the ground's own normal at one pixel, that
 * is right for any shape: a box that lands on a spike goes straight back up.
 */
export function surfaceNormal<Mask>(
  ground: { overlaps(mask: Mask, x: number, y: number): boolean },
  mask: Mask,
  x: number,
  y: number,
  normal: { x: number; y: number } = { x: 0, y: 0 },
): { x: number; y: number } {
  let awayX = 0;
  let awayY = 0;
  for (let dy = -RADIUS_PX; dy <= RADIUS_PX; dy++) {
    for (let dx = -RADIUS_PX; dx <= RADIUS_PX; dx++) {
      if (dx * dx + dy * dy > RADIUS_PX * (RADIUS_PX + 1) || !ground.overlaps(mask, x + dx, y + dy)) continue;
      awayX -= dx;
      awayY -= dy;
    }
  }
  const length = Math.sqrt(awayX * awayX + awayY * awayY) || 1;
  normal.x = awayX / length;
  normal.y = awayY / length;
  return normal;
}
