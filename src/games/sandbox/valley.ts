// The first scene: something to dig under, something to drain, and sand that is already running.
import { sinDegrees } from 'bulwark-engine';
import { FIRST_FRAME } from './prop-kinds.ts';
import { putProp, tie } from './props.ts';
import type { SandboxWorld } from './world.ts';

const GRASS = { material: 'earth', color: 0x58b546 } as const;
const CLAY = { material: 'earth', color: 0x74472e } as const;
const SLATE = { material: 'stone', color: 0x52526b } as const;
const SHINGLES = { material: 'wood', color: 0x8c3f30 } as const;
const LEAVES = [0x3fa544, 0x2f8a3c, 0x5cbc4c];
const WATER = { material: 'water', onlyEmpty: true } as const;

export function buildValley(world: SandboxWorld): void {
  const { terrain, width, height } = world;
  const [lakeX, groundY] = [Math.floor(0.52 * width), height - 140];
  const phase = world.random.below(360);
  const surfaceAt = (x: number): number => {
    const fromLake = Math.min(Math.abs(x - lakeX) / (0.24 * width), 1);
    return (
      groundY + 30 + 30 * sinDegrees(90 + 180 * fromLake) + 7 * sinDegrees(phase + 1.7 * x) + 2 * sinDegrees(5 * x)
    );
  };
  const waterY = groundY + 18;
  for (let x = 0; x < width; x++) {
    const top = Math.floor(surfaceAt(x));
    const fold = 9 * sinDegrees(phase + 0.9 * x) + 3 * sinDegrees(3.7 * x);
    terrain.fillRect(x, top, 1, height, 'earth');
    terrain.fillRect(x, top + 24 + fold / 2, 1, 9 + 3 * sinDegrees(2.3 * x), CLAY);
    terrain.fillRect(x, height - 52 + fold, 1, height, 'stone');
    terrain.fillRect(x, height - 24 - fold / 2, 1, height, SLATE);
    terrain.fillRect(x, top, 1, 4 + world.random.below(3), top < waterY ? GRASS : 'sand');
    terrain.fillRect(x, waterY, 1, top - waterY, WATER);
  }
  addPocket(world, 0.16 * width, height - 78, 'oil');
  addPocket(world, 0.84 * width, height - 68, 'slime');
  addFunnel(world, Math.floor(0.2 * width), groundY - 130);
  addTower(world, Math.floor(0.84 * width), Math.floor(surfaceAt(0.84 * width)));
}

/** What burns, melts and blows up. Version 1 of the rules has none of it. */
export function furnishValley(world: SandboxWorld): void {
  const { terrain, width, height } = world;
  const groundAt = (x: number): number => terrain.raycast(x, height - 175, 0, 175)?.y ?? height;
  const [treeX, pierFrom, pierTo] = [0.06, 0.36, 0.68].map((share) => Math.floor(share * width));
  addTree(world, treeX, groundAt(treeX));
  const deckY = height - 140;
  for (let post = 0; post <= 3; post++) {
    const x = Math.floor(pierFrom + (post * (pierTo - pierFrom - 4)) / 3);
    terrain.fillRect(x, deckY - 10, 4, groundAt(x) + 24 - deckY, 'wood');
  }
  terrain.fillRect(pierFrom - 8, deckY - 4, pierTo - pierFrom + 16, 5, 'wood');
  addHut(world, Math.floor((pierFrom + pierTo) / 2), deckY - 4);
  addPocket(world, 0.5 * width, height - 24, 'lava');
  const { props } = world;
  if (!props) return;
  putProp(world, props, FIRST_FRAME.barrel + 1, pierFrom + 20, deckY - 13);
  putProp(world, props, FIRST_FRAME.barrel, pierTo - 20, deckY - 10);
  putProp(world, props, FIRST_FRAME.plank, Math.floor(0.52 * width), deckY + 12);
  const hookX = Math.floor(0.84 * width) - 38;
  const hookY = terrain.raycast(hookX, deckY - 40, 0, -200)?.y ?? 0;
  tie(world, props, { x: hookX, y: hookY }, { x: hookX - 12, y: hookY + 50 }, 1);
}

function addTree({ terrain, random }: SandboxWorld, x: number, footY: number): void {
  terrain.fillLine(x, footY + 4, x + 2, footY - 44, 3, 'wood');
  for (const side of [-1, 1]) terrain.fillLine(x + 1, footY - 30, x + 13 * side, footY - 50, 1, 'wood');
  for (let i = 0; i < 40; i++) {
    const leaves = { material: 'plant', color: LEAVES[i % LEAVES.length], onlyEmpty: true } as const;
    const [dx, dy] = [random.below(37) - 18, random.below(25) - 12];
    terrain.fillCircle(x + dx, footY - 58 + dy + Math.abs(dx) / 3, 4 + random.below(4), leaves);
  }
}

/** It is half full of powder. */
function addHut({ terrain }: SandboxWorld, x: number, floorY: number): void {
  terrain.fillRect(x - 22, floorY - 30, 45, 30, 'wood');
  terrain.fillRect(x - 18, floorY - 30, 37, 30, null);
  terrain.fillRect(x - 18, floorY - 17, 37, 17, 'powder');
  for (let rise = 0; rise < 14; rise++)
    terrain.fillRect(x - 29 + 2 * rise, floorY - 31 - rise, 59 - 4 * rise, 1, SHINGLES);
}

/** A cave, with its lower half full. */
function addPocket({ terrain, width }: SandboxWorld, x: number, y: number, liquid: 'oil' | 'slime' | 'lava'): void {
  const reach = Math.floor(width / 16);
  for (let dx = -reach; dx <= reach; dx++) {
    const half = 16 * Math.sqrt(1 - (dx * dx) / (reach * reach)) + sinDegrees(17 * dx);
    const middle = y + 3 * sinDegrees(x + 5 * dx);
    terrain.fillRect(x + dx, middle - half, 1, 2 * half, null);
    terrain.fillRect(x + dx, y - 2, 1, 24, { material: liquid, onlyEmpty: true });
  }
}

function addFunnel({ terrain }: SandboxWorld, x: number, spoutY: number): void {
  for (let rise = 4; rise < 48; rise++) terrain.fillRect(x - rise - 3, spoutY - rise, 2 * rise + 7, 1, 'sand');
  for (const side of [-1, 1]) terrain.fillLine(x + 4 * side, spoutY, x + 58 * side, spoutY - 54, 2, 'steel');
}

/** A bowl of water on one stone leg, which asks to be cut. */
function addTower({ terrain }: SandboxWorld, x: number, footY: number): void {
  const rimY = footY - 140;
  terrain.fillRect(x - 6, rimY, 13, footY + 6 - rimY, 'stone');
  terrain.fillRect(x - 13, footY - 6, 27, 14, SLATE);
  for (let depth = 0; depth < 42; depth++) {
    const half = Math.floor(Math.sqrt(42 * 42 - depth * depth));
    const inside = Math.floor(Math.sqrt(Math.max(35 * 35 - depth * depth, 0)));
    terrain.fillRect(x - half, rimY + depth, 2 * half + 1, 1, 'stone');
    if (inside > 0) terrain.fillRect(x - inside, rimY + depth, 2 * inside + 1, 1, depth < 5 ? null : 'water');
  }
}
