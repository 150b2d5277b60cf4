/** A material is shown this much darker than it is, so that the other layers show on it. */
const SHADE = 0.8;
/** Two colours are told apart at this distance, with each of red, green and blue from 0 to 255. */
const LEAST_DISTANCE = 50;
const SHIFTS = [16, 8, 0];
/** Six levels of each of red, green and blue. */
const SPARES = Array.from({ length: 216 }, (_, i) => [36, 6, 1].map((step) => 51 * (Math.floor(i / step) % 6)));

type Rgb = number[];

const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** Gives each material its own colour or, since a game's may be alike, the nearest one that no other could be taken for. */
export function tellApart(colors: readonly number[]): number[] {
  const taken: Rgb[] = [];
  const isFree = (rgb: Rgb): boolean => taken.every((other) => distance(rgb, other) >= LEAST_DISTANCE);
  for (const color of colors) {
    const own = SHIFTS.map((shift) => Math.round(SHADE * ((color >> shift) & 0xff)));
    const choices = isFree(own) ? [] : SPARES.filter(isFree).sort((a, b) => distance(a, own) - distance(b, own));
    taken.push(choices[0] ?? own);
  }
  return taken.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
}
