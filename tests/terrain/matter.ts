// Small terrains for tests, written and read as text pictures.
import { addTerrain, createWorld, dropLoosePieces, flowTerrain, Random } from 'bulwark-engine';

export const materials = {
  rock: { color: 0x555566, hardness: Infinity },
  earth: { color: 0x8a5a2b, hardness: 2 },
  brick: { color: 0xa04030, hardness: 5 },
  sand: { color: 0xe0c070, flow: 'powder', density: 3 },
  water: { color: 0x3070e0, flow: 'liquid', density: 1 },
  oil: { color: 0x302010, flow: 'liquid', density: 0.8 },
};
const LETTERS = { rock: '#', earth: 'e', brick: 'b', sand: 's', water: 'w', oil: 'o' };

export function emptyTerrain(width, height, options = {}) {
  const world = createWorld({ seed: 1, width, height });
  return { world, terrain: addTerrain(world, { materials, ...options }) };
}

export function terrainFrom(picture, options = {}) {
  const made = emptyTerrain(picture[0].length, picture.length, options);
  const names = Object.fromEntries(Object.entries(LETTERS).map(([name, letter]) => [letter, name]));
  for (const [y, row] of picture.entries()) {
    for (const [x, letter] of [...row].entries()) made.terrain.fillRect(x, y, 1, 1, names[letter] ?? null);
  }
  return made;
}

export function pictureOf(terrain) {
  return Array.from({ length: terrain.height }, (_, y) =>
    Array.from(
      { length: terrain.width },
      (_, x) => LETTERS[terrain.materialAt(terrain.x + x, terrain.y + y)] ?? '.',
    ).join(''),
  );
}

/** How many pixels have each byte, in flight too, found by reading them all. */
export function census({ pixels, stride, width, height, spray }) {
  const counts = new Array(256).fill(0);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) counts[pixels[y * stride + x]]++;
  for (let i = 0; i < spray.count; i++) counts[spray.code[i]]++;
  return counts.fill(0, 0, 1);
}

/** Whether `count` agrees with the pixels, for every material. */
export function areCountsTrue(terrain) {
  const counts = census(terrain);
  const seen = (name) => counts.reduce((sum, n, code) => sum + (terrain.materialOf(code) === name ? n : 0), 0);
  return Object.keys(terrain.materials).every((name) => terrain.count(name) === seen(name));
}

/** Runs both systems until the terrain rests, and returns how many ticks that took. */
export function settle({ world, terrain }, afterTick = () => {}, limit = 10_000) {
  let ticks = 0;
  for (; !terrain.atRest; ticks++) {
    if (ticks === limit) throw new Error(`It still moves after ${limit} ticks.`);
    flowTerrain(world);
    dropLoosePieces(world);
    afterTick();
  }
  return ticks;
}

/** Blobs and specks of every material, the same for the same seed. */
export function scatterMatter(terrain, seed, names = Object.keys(terrain.materials)) {
  const random = new Random(seed);
  for (let i = 0; i < (terrain.width * terrain.height) / 20; i++) {
    const radius = i % 40 === 0 ? random.below(9) : 0;
    terrain.fillCircle(
      random.below(terrain.width),
      random.below(terrain.height),
      radius,
      names[random.below(names.length)],
    );
  }
}
