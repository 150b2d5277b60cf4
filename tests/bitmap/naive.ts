// Pixel-by-pixel versions of the bitmap's operations, on text pictures, and generators for them.
import fc from 'fast-check';

export const pictures = (mostSide, solidOneIn) =>
  fc.tuple(fc.integer({ min: 1, max: mostSide }), fc.integer({ min: 1, max: mostSide })).chain(([width, height]) =>
    fc
      .array(fc.integer({ min: 1, max: solidOneIn }), { minLength: width * height, maxLength: width * height })
      .map((dice) =>
        Array.from({ length: height }, (_, y) =>
          dice
            .slice(y * width, (y + 1) * width)
            .map((die) => (die === solidOneIn ? '#' : '.'))
            .join(''),
        ),
      ),
  );

export const solids = (picture) =>
  picture.flatMap((row, y) => [...row].flatMap((char, x) => (char === '#' ? [[x, y]] : [])));

export const overlaps = (picture, mask, x, y) => solids(mask).some(([dx, dy]) => picture[y + dy]?.[x + dx] === '#');

export const write = (picture, covers, char) =>
  picture.map((row, y) => [...row].map((old, x) => (covers(x, y) ? char : old)).join(''));

/** Steps across or down, whichever keeps nearer to the line. */
export function path(x, y, dx, dy) {
  const [wide, high] = [Math.abs(dx), Math.abs(dy)];
  const points = [[x, y]];
  for (let across = 0, down = 0; across < wide || down < high; ) {
    if ((2 * across + 1) * high <= (2 * down + 1) * wide) across++;
    else down++;
    points.push([x + Math.sign(dx) * across, y + Math.sign(dy) * down]);
  }
  return points;
}

/** Where the line meets a corner of pixels exactly, the mask stops only if both ways round it are blocked. */
export function firstStop(picture, mask, x, y, dx, dy) {
  const back = path(x + dx, y + dy, -dx, -dy).reverse();
  return path(x, y, dx, dy).find((at, step) => [at, back[step]].every((each) => overlaps(picture, mask, ...each)));
}
