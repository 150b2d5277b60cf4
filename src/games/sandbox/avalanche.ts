// Everything falling at once, for good: clouds come in at the top, and the bed on which they land drains at the bottom.
import { sinDegrees } from 'bulwark-engine';
import type { MaterialName } from './materials.ts';
import type { SandboxWorld } from './world.ts';

/** The clouds' density is worked out once for this many pixels of a row. */
const STRIP_PX = 16;
/** Each material's share of the pixels is `mean + swing * cloud`, which comes to about 28% of sand and 17% of water. */
const SAND = { mean: 0.25, swing: 0.33 };
const WATER = { mean: 0.075, swing: -0.32 };
/** The bed drains while the box is fuller than this. It is then a tenth of the box, and another 40% is in the air. */
const FULL_SHARE = 0.51;

/** Marbled, from -2 to 2. `row` counts upwards from the bottom of the first picture. */
function cloudAt(x: number, row: number): number {
  const swirl = 70 * sinDegrees(0.3 * x + 0.4 * row) + 45 * sinDegrees(0.7 * row - 0.2 * x);
  return sinDegrees(0.7 * x + 0.3 * row + swirl) + sinDegrees(0.9 * row - 0.25 * x - swirl);
}

function pourRow({ terrain, random }: SandboxWorld, y: number, row: number): void {
  let [from, sand, water] = [0, 0, 0];
  let material: MaterialName | null = null;
  for (let x = 0; x <= terrain.width; x++) {
    if (x % STRIP_PX === 0) {
      const cloud = cloudAt(x, row);
      sand = Math.max(SAND.mean + SAND.swing * cloud, 0);
      water = WATER.mean + WATER.swing * cloud;
    }
    const chance = x < terrain.width ? random.fraction() : 1;
    const next = chance < sand ? 'sand' : chance < sand + water ? 'water' : null;
    if (next === material) continue;
    if (material) terrain.fillRect(from, y, x - from, 1, material);
    from = x;
    material = next;
  }
}

export function fillAvalanche(world: SandboxWorld): void {
  for (let y = 0; y < world.height; y++) pourRow(world, y, world.height - 1 - y);
}

export function feedAvalanche(world: SandboxWorld): void {
  if (world.scene !== 'avalanche') return;
  const { terrain, width, height } = world;
  pourRow(world, 0, height + world.tick);
  if (terrain.count() > FULL_SHARE * width * height) terrain.fillRect(0, height - 1, width, 1, null);
}
