// The slope of the surface that a mask has run into. A slope is a stair of pixels, so it is read from the tread that was
// touched and the one on each side. A wall or a ramp that begins nearby does not fit that stair, and is left out.

export type Vector = { x: number; y: number };

/** A longer tread is flat, and a higher riser is a wall or a cliff. */
const LONGEST_PX = 8;

/** Writes the unit vector out of the surface that blocks a step of one pixel from (x, y), and returns it. */
export function touchedNormal(
  isBlocked: (x: number, y: number) => boolean,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  normal: Vector,
): Vector {
  // Places are counted along the surface and into it.
  const isIn = (along: number, into: number): boolean =>
    isBlocked(x + along * stepY + into * stepX, y - along * stepX + into * stepY);
  const treadFrom = (along: number, into: number, side: number): number => {
    let length = 0;
    while (length <= LONGEST_PX && !isIn(along + side * length, into) && isIn(along + side * length, into + 1))
      length++;
    return length;
  };
  const ends = [treadFrom(0, 0, -1), treadFrom(0, 0, 1)];
  const own = ends[0] + ends[1] - 1;
  // At the bottom of a hollow, neither way leads down.
  const isFlat = own > LONGEST_PX || (isIn(-ends[0], 0) && isIn(ends[1], 0));
  let [run, fall] = [0, 0];
  for (let side = -1; side <= 1 && !isFlat; side += 2) {
    const along = side * ends[(side + 1) >> 1];
    const way = isIn(along, 0) ? -1 : 1;
    let into = way;
    while (Math.abs(into) <= LONGEST_PX && (way < 0 ? isIn(along, into) : !isIn(along, into + 1))) into += way;
    if (Math.abs(into) > (own === 1 ? LONGEST_PX : 1)) continue;
    const next = treadFrom(along, into, side);
    if (way < 0 && (next < own - 1 || (into < -1 && next > 1))) continue;
    run += (own + Math.min(next, own + 1)) / 2;
    fall += side * into;
  }
  run ||= 1;
  const length = Math.sqrt(run * run + fall * fall);
  // Adding 0 turns -0 into 0.
  normal.x = (fall * stepY - run * stepX) / length + 0;
  normal.y = (-fall * stepX - run * stepY) / length + 0;
  return normal;
}
