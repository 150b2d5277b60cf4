import { defineInput, type PlayerInput } from 'bulwark-engine';
import { LARGEST, MATERIALS, type MaterialName, type SandboxWorld, SEATS } from './world.ts';

/** An input names a tool by its index here. */
export const TOOLS = [...(Object.keys(MATERIALS) as MaterialName[]), 'dig', 'blast'] as const;
export const RADII_PX = [3, 8, 18];
/** Of the pixels under the brush, in each tick. */
const POUR_SHARE = 0.15;
const BLAST = { everyTicks: 12, radii: 2.5, power: 3, scorchPx: 5, debris: 60 };

const FIELDS = {
  x: [0, LARGEST.width - 1],
  y: [0, LARGEST.height - 1],
  tool: [0, TOOLS.length - 1],
  size: [0, RADII_PX.length - 1],
  use: 'button',
} as const;
export const hands = defineInput({ players: SEATS, fields: { ...FIELDS, here: 'seated' } });
/** Version 1 of the rules has one player. */
export const oneHand = defineInput({ fields: FIELDS });

export type Hand = PlayerInput<typeof FIELDS>;

export function handOf(world: SandboxWorld, seat: number): Hand {
  return (world.strokes.length > 1 ? hands : oneHand).read(world, seat);
}

/** How far a hand's tool reaches. */
export function reachOf(world: SandboxWorld, { tool, size }: Hand): number {
  return Math.floor(RADII_PX[size] * world.brushScale * (TOOLS[tool] === 'blast' ? BLAST.radii : 1));
}

export function useTools(world: SandboxWorld): void {
  for (let seat = 0; seat < world.strokes.length; seat++) useTool(world, handOf(world, seat), world.strokes[seat]);
}

function useTool(world: SandboxWorld, hand: Hand, stroke: SandboxWorld['strokes'][number]): void {
  const { terrain } = world;
  const { x, y, use } = hand;
  if (!use) {
    stroke.ticks = 0;
    return;
  }
  const tool = TOOLS[hand.tool];
  // A line, so that a quick stroke has no gaps.
  const [fromX, fromY] = stroke.ticks > 0 ? [stroke.x, stroke.y] : [x, y];
  if (tool === 'blast') {
    if (stroke.ticks % BLAST.everyTicks === 0) blast(world, hand);
  } else if (tool !== 'dig' && terrain.materials[tool].flow) pour(world, hand, tool, fromX, fromY);
  else terrain.fillLine(fromX, fromY, x, y, reachOf(world, hand), tool === 'dig' ? null : tool);
  Object.assign(stroke, { x, y, ticks: stroke.ticks + 1 });
}

/** Grains land at random along the stroke, and only where there is room. */
function pour(world: SandboxWorld, hand: Hand, material: MaterialName, fromX: number, fromY: number): void {
  const { terrain, random } = world;
  const { x, y } = hand;
  const radius = reachOf(world, hand);
  const brush = { material, onlyEmpty: true };
  const tries = POUR_SHARE * radius * (4 * radius + Math.abs(x - fromX) + Math.abs(y - fromY));
  for (let i = 0; i < tries; i++) {
    const along = random.fraction();
    const dx = random.below(2 * radius + 1) - radius;
    const dy = random.below(2 * radius + 1) - radius;
    if (dx * dx + dy * dy > radius * radius) continue;
    terrain.fillRect(Math.round(x + along * (fromX - x)) + dx, Math.round(y + along * (fromY - y)) + dy, 1, 1, brush);
  }
}

function blast(world: SandboxWorld, hand: Hand): void {
  const { x, y } = hand;
  const radius = reachOf(world, hand);
  const { debris } = world.terrain.blast(x, y, radius, BLAST.power, { scorch: BLAST.scorchPx, debris: BLAST.debris });
  world.events.emit('blasted', x, y, radius);
  for (const chip of debris) world.events.emit('crumbled', chip.x, chip.y, chip.color);
}
