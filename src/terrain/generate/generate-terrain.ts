// A seeded landscape: hills over strata, with caves and pockets in them, a sea between them and islands above.
import type { RgbaImage } from '../../bitmap/bitmap.ts';
import { requireWhole, requireWithin } from '../../bitmap/ranges.ts';
import type { Terrain } from '../terrain.ts';
import { chance, NoiseRows, noise, SAMPLE_PX } from './noise.ts';
import { paintLand, readTextures } from './paint-land.ts';
import type { LandPattern } from './patterns.ts';

/**
 * Describes the land that {@link generateTerrain} makes. Each `Name` is one of the terrain's materials.
 * @see {@link generateTerrain}
 */
export interface Landscape<Name extends string = string> {
  /** A whole number. The same landscape gives the same pixels everywhere. */
  readonly seed: number;
  /** What the land is made of. */
  readonly ground: Name;
  /** A skin on the hills and islands, such as grass. */
  readonly topsoil?: Name;
  /** Wavy layers under the ground, from the top. */
  readonly strata?: readonly Name[];
  /** A rough floor, and the heart of each island. */
  readonly bedrock?: Name;
  /** The mean height of the land, as a share of the terrain's height. It is 0.55 if left out. */
  readonly level?: number;
  /** How far hills may rise above that and valleys sink, as a share of the terrain's height. It is 0.2 if left out. */
  readonly hills?: number;
  /**
   * How much of the land is hollow, from 0 for no caves to 1 for a warren. It is 0.4 if left out. Caves are closed, and
   * may have rocks that hang free.
   */
  readonly caves?: number;
  /** Materials that lie in sealed pockets in the ground. */
  readonly pockets?: readonly Name[];
  /** How many islands float above the land, where there is room. There may be 64. */
  readonly islands?: number;
  /** A liquid that fills the valleys up to a share of the terrain's height, and so makes islands of the hills. */
  readonly sea?: { readonly material: Name; readonly level: number };
  /** For any fixed material, an image that repeats or a function, such as one of the {@link patterns}. */
  readonly textures?: { readonly [Material in Name]?: RgbaImage | LandPattern };
}

const HILL_PX = 380;
const CAVE_PX = 150;
const POCKET_CELL_PX = 170;
const TOPSOIL_PX = 4;
/** Caves close up this near to the surface, and pockets keep this far from it. */
const ROOF_PX = 26;
const MAX_ISLANDS = 64;

/**
 * Fills a terrain with seeded hills, strata, caves, pockets, a sea and islands, in place of all that it had. Nothing in
 * it moves, if the land's materials are fixed. A large sea takes a few seconds of ticks to be found level, and `atRest`
 * waits for that.
 * @example
 * ```ts
 * generateTerrain(terrain, { seed: 1, ground: 'earth', bedrock: 'rock', pockets: ['sand', 'water'] });
 * ```
 */
export function generateTerrain<Name extends string>(
  terrain: Terrain<Name>,
  landscape: Landscape<NoInfer<Name>>,
): void {
  const { ground, topsoil = ground, strata = [], bedrock, pockets = [], sea } = landscape;
  const { level = 0.55, hills = 0.2, caves = 0.4, islands = 0 } = landscape;
  for (const [name, share] of Object.entries({ level, hills, caves, 'sea level': sea ? sea.level : 0 }))
    requireWithin(`A landscape's ${name}`, share, 0, 1);
  requireWhole("A landscape's seed", landscape.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  requireWhole("A landscape's number of islands", islands, 0, MAX_ISLANDS);
  // Asking for each count refuses an unknown name before anything is written.
  for (const name of [String(ground) as Name, topsoil, ...strata, ...pockets, bedrock, sea?.material])
    terrain.count(name);
  const textures = readTextures(terrain.grid, landscape.textures ?? {});

  const { width, height } = terrain;
  const seed = Math.floor(0x4000_0000 * chance(landscape.seed, Math.floor(landscape.seed / 0x1_0000_0000), 0));
  const profile = (heightAt: (x: number) => number): Float64Array => new Float64Array(width).map((_, x) => heightAt(x));
  const rises = profile((x) => noise(x / HILL_PX, 0, seed, 5));
  const meanRise = rises.reduce((sum, rise) => sum + rise) / width;
  // A narrow terrain has only part of a hill, which is not stretched to the full height.
  const mostRise = rises.reduce((most, rise) => Math.max(most, Math.abs(rise - meanRise)), 0.4);
  const surface = profile((x) => height * (1 - level - (hills * (rises[x] - meanRise)) / mostRise));
  const floor = profile((x) =>
    bedrock ? height - (0.035 * height + 2) * (1 + noise(x / 90, 0, seed + 1, 3)) : height,
  );
  const layerTops = strata.map((_, i) =>
    profile((x) => {
      const share = (i + 1 + 0.55 * noise(x / 210, 0, seed + 10 + i, 4)) / (strata.length + 1);
      return surface[x] + (height - surface[x]) * share;
    }),
  );
  const seaTop = sea ? height * (1 - sea.level) : Number.POSITIVE_INFINITY;
  const hollows = new NoiseRows(width, (x, y) => (caves > 0 ? hollowness(x, y, seed + 2, caves) : -1));
  const blobs = new NoiseRows(width, (x, y) => (pockets.length > 0 ? pocketness(x, y, seed + 5) : -1));

  const layerAt = (x: number, y: number): Name => {
    for (let i = strata.length - 1; i >= 0; i--) if (y >= layerTops[i][x]) return strata[i];
    return ground;
  };
  const materialAt = (x: number, y: number): Name | null => {
    const depth = y - surface[x];
    if (y >= floor[x]) return bedrock as Name;
    if (depth < 0) return sea && y >= seaTop ? sea.material : null;
    if (depth < TOPSOIL_PX) return y < seaTop + TOPSOIL_PX ? topsoil : ground;
    const nearRoof = Math.max(1 - depth / (2 * ROOF_PX), 0);
    const hollow = hollows.at(x) - nearRoof * nearRoof;
    if (hollow > 0) return null;
    if (depth > ROOF_PX && hollow < -0.06 && blobs.at(x) > 0) {
      return pockets[Math.floor(pockets.length * chance(...pocketCell(x, y), seed + 9))];
    }
    return layerAt(x, y);
  };

  const skyPx = Math.min(seaTop, ...surface, ...floor);
  for (let y = 0; y < height; y++) {
    // The noise is read in whole strips of rows, so it starts a few above the land.
    if (y < Math.floor(skyPx / SAMPLE_PX - 2) * SAMPLE_PX) {
      terrain.fillRect(terrain.x, terrain.y + y, width, 1, null);
      continue;
    }
    hollows.moveTo(y);
    blobs.moveTo(y);
    for (let x = 0, next = materialAt(0, y); x < width; ) {
      const [from, material] = [x, next];
      while (next === material && ++x < width) next = materialAt(x, y);
      terrain.fillRect(terrain.x + from, terrain.y + y, x - from, 1, material);
    }
  }
  for (let i = 0; i < islands; i++) {
    const middle = (width * (i + 0.25 + 0.5 * chance(i, 0, seed + 3))) / islands;
    const radius = Math.min((0.25 * width) / islands, 0.16 * height, 110) * (0.65 + 0.35 * chance(i, 1, seed + 3));
    const land = Math.min(seaTop, ...surface.subarray(Math.max(middle - radius, 0), middle + radius + 1));
    const room = land - 1.3 * radius - ROOF_PX;
    const y = 0.3 * radius + room * (0.35 + 0.65 * chance(i, 2, seed + 3));
    if (room > 0) raiseIsland(terrain, [middle, y, radius], seed + 4, { ground, topsoil, bedrock });
  }
  paintLand(terrain.grid, textures, (x, y) => (y < surface[x] ? null : layerAt(x, y)));
}

/** Above 0 in a cave. Tunnels follow a contour of one noise, and another widens them into halls or pinches them shut. */
function hollowness(x: number, y: number, seed: number, caves: number): number {
  const contour = Math.abs(noise(x / (1.6 * CAVE_PX), y / CAVE_PX, seed, 3));
  return 0.32 * (caves - 0.35 + noise(x / CAVE_PX, y / CAVE_PX, seed + 1, 2)) - contour;
}

function pocketCell(x: number, y: number): [column: number, row: number] {
  return [Math.floor(x / POCKET_CELL_PX), Math.floor((2 * y) / POCKET_CELL_PX)];
}

/** Above 0 in a pocket. About half of the cells have one, which is twice as wide as high and never reaches the cell's edge. */
function pocketness(x: number, y: number, seed: number): number {
  const [column, row] = pocketCell(x, y);
  if (chance(column, row, seed) < 0.5) return -1;
  const dx = x / POCKET_CELL_PX - column - 0.35 - 0.3 * chance(column, row, seed + 1);
  const dy = (2 * y) / POCKET_CELL_PX - row - 0.35 - 0.3 * chance(column, row, seed + 2);
  return (
    0.12 + 0.09 * chance(column, row, seed + 3) + 0.08 * noise(x / 24, y / 24, seed, 2) - Math.sqrt(dx * dx + dy * dy)
  );
}

/** A low dome over a ragged point. */
function raiseIsland<Name extends string>(
  terrain: Terrain<Name>,
  [middle, level, radius]: readonly number[],
  seed: number,
  { ground, topsoil, bedrock }: { ground: Name; topsoil: Name; bedrock?: Name },
): void {
  for (let x = Math.ceil(middle - radius); x < middle + radius; x++) {
    const inwards = 1 - Math.abs(x - middle) / radius;
    const dome = Math.sqrt(inwards * (2 - inwards));
    const top = Math.floor(level - radius * dome * (0.16 + 0.12 * noise(x / 50, 0, seed, 2)));
    const bottom = Math.ceil(level + radius * (0.2 * dome + inwards * (0.55 + 0.25 * noise(x / 22, 1, seed, 3))));
    terrain.fillRect(terrain.x + x, terrain.y + top, 1, bottom - top, ground);
    terrain.fillRect(terrain.x + x, terrain.y + top, 1, Math.min(TOPSOIL_PX, bottom - top), topsoil);
  }
  if (bedrock) terrain.fillCircle(terrain.x + middle, terrain.y + level + 0.2 * radius, 0.12 * radius, bedrock);
}
