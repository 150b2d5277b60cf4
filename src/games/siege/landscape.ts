// The field of a seed: the engine's hills, and on them what makes every field fair.
import { cosDegrees, generateTerrain, sinDegrees } from 'bulwark-engine';
import { TURF as TURF_COLOR } from '../../../assets/siege/palette.ts';
import { CLAY, SAND_COLORS } from './materials.ts';
import { CORE, FIELD } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

const PLATEAU = { flatPx: 170, slopePx: 270, depthPx: 120 };
const TURF_PX = 5;
const SAND_POCKETS = 5;
const TURF = { material: 'earth', color: TURF_COLOR } as const;

/** The highest solid pixel at x. */
export function surfaceAt({ ground }: SiegeWorld, x: number): number {
  return ground.raycast(x, 0, 0, FIELD.height)?.pixelY ?? FIELD.height;
}

/** Whether the crag is on a stem that only Dig can cut. */
export function cragStands({ ground, landmarks: { crag } }: SiegeWorld): boolean {
  return ground.materialAt(crag.x, crag.y) === 'basalt';
}

export function lakeHolds({ ground, landmarks: { lake }, edition }: SiegeWorld): boolean {
  return ground.get(lake.x, lake.y) && ground.materialAt(lake.x, lake.y - edition.lake.floorPx) === 'water';
}

export function buildLandscape(world: SiegeWorld, seed: number): void {
  const { ground, random, landmarks } = world;
  const { lake, crag } = world.edition;
  const level = 0.93 * (1 - FIELD.plateauY / FIELD.height);
  generateTerrain(ground, {
    seed,
    level,
    hills: 0.085,
    ground: 'earth',
    strata: ['stone'],
    bedrock: 'rock',
    caves: 0.3,
  });
  const lakeSide = random.below(2) ? 1 : -1;
  const lakeX = FIELD.coreX + lakeSide * (lake.fromCorePx + random.below(lake.spreadPx));
  const heights = Array.from({ length: FIELD.width }, (_, x) => surfaceAt(world, x));
  const shoreY = heights[lakeX];
  flatten(world, heights, lakeX, shoreY, lake.halfPx + 10, 90);
  const levelX = FIELD.coreX - lakeSide * (crag.fromCorePx + crag.spreadPx / 2);
  if (crag.levelPx > 0) flatten(world, heights, levelX, heights[levelX], crag.levelPx, 90);
  flatten(world, heights, FIELD.coreX, FIELD.plateauY, PLATEAU.flatPx, PLATEAU.slopePx);
  dress(world, heights);
  world.firstSurface.set(heights);
  for (let i = 0; i < SAND_POCKETS; i++) {
    const x = Math.floor((FIELD.width * (i + 0.15 + 0.7 * random.fraction())) / SAND_POCKETS);
    if (Math.abs(x - lakeX) > lake.halfPx + 70) addSandPocket(world, x, heights[x] + 48 + random.below(24));
  }
  const lowestShoreY = Math.max(...heights.slice(lakeX - lake.halfPx, lakeX + lake.halfPx + 1));
  addLake(world, lakeX, lowestShoreY);
  const cragX = FIELD.coreX - lakeSide * (crag.fromCorePx + random.below(crag.spreadPx));
  addCrag(world, cragX, heights[cragX]);
  addSpire(world);
  landmarks.lake = { x: lakeX, y: lowestShoreY + lake.depthPx + lake.floorPx / 2 };
  landmarks.crag = { x: cragX, y: heights[cragX] - crag.heightPx / 2 + 4 };
}

/** Brings the land to one height round `middle`, and eases it back into the hills on both sides. */
function flatten(
  world: SiegeWorld,
  heights: number[],
  middle: number,
  y: number,
  flatPx: number,
  slopePx: number,
): void {
  for (let x = middle - flatPx - slopePx; x <= middle + flatPx + slopePx; x++) {
    const share = (1 + cosDegrees((180 * Math.max(Math.abs(x - middle) - flatPx, 0)) / slopePx)) / 2;
    const top = Math.round(heights[x] + (y - heights[x]) * share);
    world.ground.fillRect(x, heights[x], 1, top - heights[x], null);
    // No cave is left just under it.
    world.ground.fillRect(x, top, 1, PLATEAU.depthPx * Math.sqrt(share) + 8, { material: 'earth', onlyEmpty: true });
    heights[x] = top;
  }
}

/** Turf, and seams of clay that follow the land. */
function dress({ ground, random }: SiegeWorld, heights: number[]): void {
  const phase = random.below(360);
  const paint = (x: number, y: number, height: number, brush: typeof TURF | typeof CLAY): void => {
    if (ground.materialAt(x, y) === 'earth' && ground.materialAt(x, y + height) === 'earth')
      ground.fillRect(x, y, 1, height, brush);
  };
  for (const [x, top] of heights.entries()) {
    const fold = 7 * sinDegrees(phase + 0.8 * x) + 3 * sinDegrees(2.9 * x);
    paint(x, top, TURF_PX + Math.round(1.5 * sinDegrees(23 * x) + sinDegrees(9 * x)), TURF);
    paint(x, top + 34 + fold, 7 + 4 * sinDegrees(phase + 1.7 * x), CLAY);
    paint(x, top + 74 - fold, 11 + 6 * sinDegrees(1.1 * x), CLAY);
  }
}

/** Visits the columns of an oval, each with the share of the oval's height that it has. */
function eachOvalColumn(middle: number, halfPx: number, visit: (x: number, share: number) => void): void {
  for (let dx = -halfPx; dx <= halfPx; dx++) visit(middle + dx, Math.sqrt(1 - (dx * dx) / (halfPx * halfPx)));
}

function addSandPocket({ ground, random }: SiegeWorld, middle: number, y: number): void {
  const halfPx = 36 + random.below(26);
  // Lined, so that it does not run into a cave before the first shot.
  eachOvalColumn(middle, halfPx + 5, (x, share) => ground.fillRect(x, y - 22 * share, 1, 44 * share, CLAY));
  eachOvalColumn(middle, halfPx, (x, share) => {
    const half = 15 * share + sinDegrees(11 * x);
    ground.fillRect(x, y - half, 1, 2 * half, { material: 'sand', color: SAND_COLORS[0] });
  });
}

/** Its banks are gentle enough to walk. One dig through its floor drains it into the hollow. */
function addLake({ ground, edition }: SiegeWorld, middle: number, shoreY: number): void {
  const { halfPx, depthPx, floorPx, hollowPx, liningPx, bed } = edition.lake;
  for (let dx = -halfPx; dx <= halfPx; dx++) {
    const depth = Math.round((depthPx * (1 + cosDegrees((180 * dx) / halfPx))) / 2);
    ground.fillRect(middle + dx, shoreY + depth, 1, floorPx, depth > 2 ? bed : { ...CLAY, onlyEmpty: true });
    if (depth > 0) ground.fillRect(middle + dx, shoreY - depthPx, 1, depthPx + depth, null);
    ground.fillRect(middle + dx, shoreY + 3, 1, depth - 3, 'water');
  }
  const hollowY = shoreY + depthPx + floorPx + hollowPx / 2;
  // Lined, so that the water does not run on into a cave.
  eachOvalColumn(middle, halfPx + 14 + liningPx, (x, share) => {
    const half = (hollowPx / 2 + liningPx) * share;
    if (liningPx > 0) ground.fillRect(x, hollowY - half, 1, 2 * half, bed);
  });
  eachOvalColumn(middle, halfPx + 14, (x, share) => {
    const half = (hollowPx / 2 + 2 * sinDegrees(7 * x) - 2) * share;
    ground.fillRect(x, hollowY - half, 1, 2 * half + 1, { dig: 2 });
  });
}

/** A cap of stone on a thin stem, in the crawlers' way. Whoever cuts the stem brings it down. */
function addCrag({ ground, edition }: SiegeWorld, middle: number, footY: number): void {
  const { stemPx, heightPx, capPx, flarePx, rootPx, stem } = edition.crag;
  const capY = footY - heightPx;
  for (let y = capY; y < footY + rootPx; y++) {
    const fromWaist = (y - capY) / heightPx - 0.55;
    const half = stemPx + Math.min(34 * fromWaist * fromWaist, flarePx) + sinDegrees(40 * y);
    ground.fillRect(middle - half, y, 2 * half, 1, stem);
  }
  eachOvalColumn(middle, capPx, (x, share) => {
    const top = Math.round(capY - 6 - 20 * share + 2 * sinDegrees(6 * x));
    ground.fillRect(x, top, 1, capY - top - 4 + (9 + 2 * sinDegrees(13 * x)) * share, 'stone');
    ground.fillRect(x, top - 3, 1, 3 * Math.ceil(share), TURF);
  });
}

/** The core's rock goes down to the bedrock, so that nothing can undermine it. */
function addSpire({ ground }: SiegeWorld): void {
  for (let y = FIELD.plateauY; y < FIELD.height; y++) {
    const depth = y - FIELD.plateauY;
    const half = Math.round(CORE.width / 2 + (depth * depth) / 1500 + Math.min(depth / 8, 2) * sinDegrees(11 * y));
    ground.fillRect(FIELD.coreX - half, y, 2 * half, 1, 'rock');
  }
}
