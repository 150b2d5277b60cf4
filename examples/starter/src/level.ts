// Lays out a level: a pond on a hill, and seeds under it, behind more rocks and sand each time.
import { generateTerrain, Random, sinDegrees } from 'bulwark-engine';
import { type Garden, HEIGHT, WIDTH } from './world.ts';

/** The seeds lie in the middle of the world, which is all that a phone shows. */
export const BED_PX = 240;
export const POND = { x: WIDTH / 2, y: 100, radius: 44 };
export const THIRST_PX = 120;

/** The height of the grass. `Math.sin` differs between browsers, so rules use `sinDegrees`. */
export function surfaceAt(x: number): number {
  return Math.round(102 - 9 * sinDegrees(1.5 * (x - POND.x) + 90) + 2 * sinDegrees(5 * (x - POND.x)));
}

export function layOutLevel(garden: Garden): void {
  const { terrain, seeds, round } = garden;
  const random = new Random(garden.firstLevelSeed + round.level);
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  const land = { ground: 'earth', strata: ['clay'], bedrock: 'rock', pockets: ['sand'] } as const;
  generateTerrain(terrain, { seed: random.below(1e9), ...land, level: 0.72, hills: 0, caves: 0 });
  for (let x = 0; x < WIDTH; x++) {
    terrain.fillRect(x, 0, 1, surfaceAt(x), null);
    terrain.fillRect(x, surfaceAt(x), 1, 4, 'grass');
  }
  for (let i = 0; i < 260; i++) {
    const pebble = { paint: i % 2 ? 0xb98556 : 0x5e342e };
    terrain.fillCircle(random.below(WIDTH), between(125, HEIGHT - 20), between(1, 2), pebble);
  }
  for (let x = 30; x < WIDTH; x += between(40, 90)) if (Math.abs(x - POND.x) > 70) plantTree(garden, x, random);

  const [left, right] = [POND.x - POND.radius + 14, POND.x + POND.radius - 14];
  terrain.fillLine(left, POND.y + 10, right, POND.y + 10, 18, 'earth');
  terrain.fillLine(left, POND.y + 4, right, POND.y + 4, 14, 'water');
  terrain.fillRect(left - 14, POND.y - 12, 2 * POND.radius + 1, 12, null);

  for (let i = 0; i < Math.min(3 + round.level, 10); i++) {
    const [x, y] = [POND.x + between(-BED_PX / 2, BED_PX / 2), between(140, 250)];
    if (i % 3 === 2) terrain.fillLine(x - 16, y, x + 16, y, 9, 'sand');
    else terrain.fillLine(x - 14, y + between(-7, 7), x + 14, y + between(-7, 7), between(4, 6), 'rock');
  }
  seeds.clear();
  const count = Math.min(2 + round.level, 6);
  for (let i = 0; i < count; i++) {
    const [x, y] = [Math.round(POND.x + BED_PX * ((i + 0.5) / count - 0.5)), between(180, HEIGHT - 30)];
    terrain.fillCircle(x, y - 10, 20, 'clay');
    terrain.fillCircle(x, y - 11, 13, null);
    seeds.thirst[seeds.emit(x, y)] = THIRST_PX;
  }
}

/** A tree is ground like any other: dig through its trunk, and it falls. */
function plantTree({ terrain }: Garden, x: number, random: Random): void {
  const top = surfaceAt(x) - 22 - random.below(16);
  terrain.fillLine(x, surfaceAt(x) + 4, x, top, 2, 'wood');
  for (const [i, color] of [0x1f6b52, 0x1f6b52, 0x2f8f5b, 0x2f8f5b, 0x58b368].entries()) {
    const [dx, dy] = [(i % 2 ? 1 : -1) * (8 - 1.5 * i), 4 - 3 * i + random.below(3)];
    terrain.fillCircle(x + dx, top + dy, 11 - i, { material: 'leaves', color });
  }
}
