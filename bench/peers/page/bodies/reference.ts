import { type Battlefield, BODY_PX, BULLET_PX, type Flyer, isInBody, type Melee, wrap } from './layout.ts';

/** No bullet reaches a body that is further off than this along an axis. */
const REACH_PX = 32;

/** The scene's rules in the plainest code, by boxes or by pixels, to check each engine against. */
export function referenceField({ sidePx, ...start }: Melee, isExact: boolean): Battlefield {
  let [bullets, bodies]: Flyer[][] = [[], []];
  const touches = isExact ? pathsTouch : boxesTouch;
  return {
    isExact,
    reset(): void {
      ({ bullets, bodies } = structuredClone(start) as { bullets: Flyer[]; bodies: Flyer[] });
    },
    tick(): number {
      for (const flyer of [...bullets, ...bodies]) {
        flyer.x += flyer.speedX;
        flyer.y += flyer.speedY;
      }
      const strips: Flyer[][] = Array.from({ length: Math.ceil(sidePx / REACH_PX) + 4 }, () => []);
      const stripOf = ({ x }: Flyer): number => Math.floor(x / REACH_PX) + 2;
      for (const body of bodies) for (const side of [-1, 0, 1]) strips[stripOf(body) + side].push(body);
      let hits = 0;
      bullets.forEach((bullet, i) => {
        if (!strips[stripOf(bullet)].some((body) => Math.abs(body.y - bullet.y) < REACH_PX && touches(bullet, body)))
          return;
        Object.assign(bullet, start.bullets[i]);
        hits++;
      });
      for (const flyer of [...bullets, ...bodies]) wrap(flyer, sidePx);
      return hits;
    },
  };
}

function boxesTouch(bullet: Flyer, body: Flyer): boolean {
  const [x, y] = [bullet.x - body.x, bullet.y - body.y];
  return x > -BULLET_PX && y > -BULLET_PX && x < BODY_PX && y < BODY_PX;
}

/** A step across or down at a time, as the body sees it. At an exact corner of pixels, both ways round must touch. */
function pathsTouch(bullet: Flyer, body: Flyer): boolean {
  const fromX = Math.floor(bullet.x - bullet.speedX) - Math.floor(body.x - body.speedX);
  const fromY = Math.floor(bullet.y - bullet.speedY) - Math.floor(body.y - body.speedY);
  const dx = Math.floor(bullet.x) - Math.floor(body.x) - fromX;
  const dy = Math.floor(bullet.y) - Math.floor(body.y) - fromY;
  const touchesAt = (across: number, down: number): boolean =>
    pixelsTouch(fromX + Math.sign(dx) * across, fromY + Math.sign(dy) * down);
  let [across, down] = [0, 0];
  let isTouching = touchesAt(0, 0);
  while (!isTouching && (across < Math.abs(dx) || down < Math.abs(dy))) {
    const lead = (2 * across + 1) * Math.abs(dy) - (2 * down + 1) * Math.abs(dx);
    if (lead <= 0) across++;
    else down++;
    isTouching = touchesAt(across, down) && (lead !== 0 || touchesAt(across - 1, down + 1));
  }
  return isTouching;
}

function pixelsTouch(left: number, top: number): boolean {
  for (let y = top; y < top + BULLET_PX; y++) {
    for (let x = left; x < left + BULLET_PX; x++) if (isInBody(x, y)) return true;
  }
  return false;
}
