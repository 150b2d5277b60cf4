import { defineInput, type PlayerInput } from 'bulwark-engine';
import type { MaterialName } from './materials.ts';
import { FIRST_FRAME, MASKS } from './prop-kinds.ts';
import { digProps, putProp, tie } from './props.ts';
import { LARGEST, type SandboxWorld, SEATS } from './world.ts';

const FIRST_TOOLS = [
  'sand',
  'snow',
  'gravel',
  'water',
  'oil',
  'slime',
  'earth',
  'stone',
  'steel',
  'dig',
  'blast',
] as const;
/** An input names a tool by its index here. */
export const TOOLS = [
  ...FIRST_TOOLS,
  ...(['fire', 'lava', 'acid', 'gas', 'powder', 'coal', 'seed'] as const),
  ...(['wood', 'plant', 'ice', 'spring', 'drain', 'wind'] as const),
  ...(['barrel', 'plank', 'rope'] as const),
] as const;
export type Tool = (typeof TOOLS)[number];
export const RADII_PX = [3, 8, 18];
/** Of the pixels under the brush, in each tick. */
const POUR_SHARE = 0.15;
/** Of those, for seeds, since each needs room to grow. */
const SEED_SHARE = 0.02;
const BLAST = { everyTicks: 12, radii: 2.5, power: 3, scorchPx: 5, debris: 60 };

/** It blows along the stroke, at this share of the stroke's speed, and always a little upwards. */
const WIND = { share: 0.35, mostSpeed: 6, lift: 1.6 };

const PROP_EVERY_TICKS = 15;

const FIELDS = {
  x: [0, LARGEST.width - 1],
  y: [0, LARGEST.height - 1],
  tool: [0, TOOLS.length - 1],
  size: [0, RADII_PX.length - 1],
  use: 'button',
} as const;
export const hands = defineInput({ players: SEATS, fields: { ...FIELDS, here: 'seated' } });
/** Version 1 of the rules has one player, and fewer tools. */
export const oneHand = defineInput({ fields: { ...FIELDS, tool: [0, FIRST_TOOLS.length - 1] } });

export type Hand = PlayerInput<typeof FIELDS>;

export function handOf(world: SandboxWorld, seat: number): Hand {
  return (world.strokes.length > 1 ? hands : oneHand).read(world, seat);
}

export function hasTool(world: SandboxWorld, tool: Tool): boolean {
  return world.strokes.length > 1 || TOOLS.indexOf(tool) < FIRST_TOOLS.length;
}

/** How far a hand's tool reaches. */
export function reachOf(world: SandboxWorld, { tool, size }: Hand): number {
  if (TOOLS[tool] === 'barrel') return MASKS[FIRST_FRAME.barrel + size].width >> 1;
  if (TOOLS[tool] === 'plank' || TOOLS[tool] === 'rope') return RADII_PX[0] * world.brushScale;
  return Math.floor(RADII_PX[size] * world.brushScale * (TOOLS[tool] === 'blast' ? BLAST.radii : 1));
}

export function useTools(world: SandboxWorld): void {
  for (let seat = 0; seat < world.strokes.length; seat++) {
    useProps(world, handOf(world, seat), seat);
    useTool(world, handOf(world, seat), world.strokes[seat]);
  }
}

function useProps(world: SandboxWorld, hand: Hand, seat: number): void {
  const { props } = world;
  if (!props) return;
  const [knot, stroke] = [props.knots[seat], world.strokes[seat]];
  const tool = hand.use ? TOOLS[hand.tool] : undefined;
  // It ends where the hand last was, since one that leaves the match has no place.
  if (knot.isHeld && tool !== 'rope') tie(world, props, knot, stroke, hand.size);
  if (tool === 'rope' && !knot.isHeld) Object.assign(knot, { x: hand.x, y: hand.y });
  knot.isHeld = tool === 'rope';
  if (tool === 'dig') digProps(world, props, hand.x, hand.y, reachOf(world, hand));
  if ((tool === 'barrel' || tool === 'plank') && stroke.ticks % PROP_EVERY_TICKS === 0)
    putProp(world, props, FIRST_FRAME[tool] + hand.size, hand.x, hand.y);
}

export function isProp(tool: Tool): tool is 'barrel' | 'plank' | 'rope' {
  return tool === 'barrel' || tool === 'plank' || tool === 'rope';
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
    if (stroke.ticks % BLAST.everyTicks === 0) blast(world, x, y, reachOf(world, hand));
  } else if (tool === 'wind') blow(world, hand, fromX, fromY);
  else if (tool !== 'dig' && !isProp(tool) && terrain.materials[tool].flow) pour(world, hand, tool, fromX, fromY);
  else if (!isProp(tool)) terrain.fillLine(fromX, fromY, x, y, reachOf(world, hand), tool === 'dig' ? null : tool);
  Object.assign(stroke, { x, y, ticks: stroke.ticks + 1 });
}

/** Visits places at random along the stroke. */
function sprinkle(
  world: SandboxWorld,
  hand: Hand,
  fromX: number,
  fromY: number,
  visit: (x: number, y: number) => void,
): void {
  const { random } = world;
  const { x, y } = hand;
  const radius = reachOf(world, hand);
  const tries = POUR_SHARE * radius * (4 * radius + Math.abs(x - fromX) + Math.abs(y - fromY));
  for (let i = 0; i < tries; i++) {
    const along = random.fraction();
    const dx = random.below(2 * radius + 1) - radius;
    const dy = random.below(2 * radius + 1) - radius;
    if (dx * dx + dy * dy <= radius * radius)
      visit(Math.round(x + along * (fromX - x)) + dx, Math.round(y + along * (fromY - y)) + dy);
  }
}

/** Grains land only where there is room. But a flame also takes the place of what burns, or it could light nothing that is buried. */
function pour(world: SandboxWorld, hand: Hand, material: MaterialName, fromX: number, fromY: number): void {
  const { terrain } = world;
  const brush = { material, onlyEmpty: true };
  sprinkle(world, hand, fromX, fromY, (x, y) => {
    if (material === 'seed' && world.random.fraction() > SEED_SHARE) return;
    const fuel = material === 'fire' && terrain.materialAt(x, y);
    const burning = fuel && terrain.materials[fuel].burns;
    terrain.fillRect(x, y, 1, 1, burning ? burning.into : brush);
  });
}

function blow(world: SandboxWorld, hand: Hand, fromX: number, fromY: number): void {
  const { terrain, random } = world;
  const radius = reachOf(world, hand);
  const speedOf = (px: number): number => Math.max(-WIND.mostSpeed, Math.min(WIND.share * px, WIND.mostSpeed));
  const [speedX, speedY] = [speedOf(hand.x - fromX), speedOf(hand.y - fromY)];
  terrain.stir(hand.x - radius, hand.y - radius, 2 * radius, 2 * radius, speedX, speedY);
  sprinkle(world, hand, fromX, fromY, (x, y) => {
    const material = terrain.materialAt(x, y);
    const flow = material && terrain.materials[material].flow;
    if (!material || !flow || flow === 'gas' || terrain.spray.count === terrain.spray.code.length) return;
    // The brush also takes what is flying past.
    for (let taken = terrain.fillRect(x, y, 1, 1, { material: null, only: material }); taken > 0; taken--)
      terrain.throwMatter(
        material,
        x,
        y,
        speedX + random.fraction() - 0.5,
        speedY - WIND.lift * (1 + random.fraction()),
      );
  });
}

export function blast(world: SandboxWorld, x: number, y: number, radius: number): void {
  const { debris } = world.terrain.blast(x, y, radius, BLAST.power, { scorch: BLAST.scorchPx, debris: BLAST.debris });
  world.events.emit('blasted', x, y, radius);
  for (const chip of debris) world.events.emit('crumbled', chip.x, chip.y, chip.color);
}
