// A player for the attract mode and the benchmark. It reads the world, remembers nothing and makes no garbage.
import { cannonX, hasCannon } from './cannon.ts';
import {
  BOMB_WIDTH_PX,
  CANNON_INSET_PX,
  CANNON_MAX_X,
  CANNON_MIN_X,
  CELL_HEIGHT_PX,
  CELL_WIDTH_PX,
  clamp,
  LETHAL_BOTTOM_Y,
  LETHAL_TOP_Y,
  MUZZLE_PX,
  SAUCER_Y,
  SHOT_PX_PER_TICK,
  SHOT_START_Y,
  STEP_PX,
} from './field.ts';
import { COLUMNS, cellX, cellY, LEFT_EDGE_X, lowestIn, NO_ALIEN, RIGHT_EDGE_X, speciesOf } from './fleet.ts';
import { FIRE, type InvadersInput, LEFT, RIGHT } from './input.ts';
import { bombStep, isFlying, TURN_TICKS } from './projectiles.ts';
import { SAUCER_FLYING, SAUCER_PX_PER_TURN } from './saucer.ts';
import type { InvadersWorld } from './world.ts';

/** Every set of buttons, by its code. */
const INPUTS: readonly InvadersInput[] = Array.from({ length: 2 * FIRE }, (_, code) =>
  Object.freeze({ left: (code & LEFT) !== 0, right: (code & RIGHT) !== 0, fire: (code & FIRE) !== 0 }),
);

const AIM_TOLERANCE_PX = 3;
/** A target is worth this much further a walk for each pixel that it is lower, or for being in an outer column. */
const LOW_TARGET_WEIGHT = 2;
const OUTER_COLUMN_BONUS_PX = 48;

/**
 * Returns the buttons that a fair player of {@link invaders} would hold on the next tick. It remembers nothing.
 * @example
 * ```ts
 * const demo = startGame(invaders, { seed: 1 });
 * while (demo.tick < 600) demo.step(invadersBot(demo.world));
 * ```
 */
export function invadersBot(world: InvadersWorld): InvadersInput {
  if (!hasCannon(world)) return INPUTS[0];
  const x = cannonX(world);
  const muzzle = x + MUZZLE_PX;
  const { fleet, shot } = world;

  let first = 0;
  let last = COLUMNS - 1;
  while (first < last && lowestIn(world, first) === NO_ALIEN) first++;
  while (last > first && lowestIn(world, last) === NO_ALIEN) last--;
  const stepsToTurn = countStepsToTurn(world, fleet.dx > 0 ? last : first);

  let goal = muzzle;
  let leastCost = Number.POSITIVE_INFINITY;
  let onTarget = Math.abs(leadSaucer(world) - muzzle) <= AIM_TOLERANCE_PX;
  for (let column = first; column <= last; column++) {
    const index = lowestIn(world, column);
    if (index === NO_ALIEN) continue;
    const aim = leadAlien(world, index, stepsToTurn);
    const distance = Math.abs(aim - muzzle);
    onTarget ||= distance <= AIM_TOLERANCE_PX;
    // A narrow fleet takes longer to reach the edges, and so to come down.
    const bonus = column === first || column === last ? OUTER_COLUMN_BONUS_PX : 0;
    const cost = distance - LOW_TARGET_WEIGHT * cellY(world, index) - bonus;
    if (cost >= leastCost) continue;
    leastCost = cost;
    goal = aim;
  }

  const step = chooseStep(world, x, Math.sign(goal - muzzle));
  const fire = onTarget && shot.armed && !shot.entity;
  return INPUTS[(step < 0 ? LEFT : step > 0 ? RIGHT : 0) | (fire ? FIRE : 0)];
}

function countStepsToTurn(world: InvadersWorld, leadingColumn: number): number {
  const index = lowestIn(world, leadingColumn);
  if (index === NO_ALIEN) return 0;
  const { dx } = world.fleet;
  const { insetPx, widthPx } = speciesOf(index);
  const left = cellX(world, index) + insetPx;
  return Math.max(0, Math.ceil((dx > 0 ? RIGHT_EDGE_X + 1 - left - widthPx : LEFT_EDGE_X - left) / dx));
}

/** Where an alien's middle will be when a shot fired now gets there. */
function leadAlien(world: InvadersWorld, index: number, stepsToTurn: number): number {
  const { dx, count, cursor } = world.fleet;
  const flightTicks = (SHOT_START_Y - cellY(world, index) - CELL_HEIGHT_PX / 2) / SHOT_PX_PER_TICK + 1;
  // An alien that this sweep has yet to place is a step behind its cell.
  const steps = Math.round(flightTicks / count - (index >= cursor ? 0.5 : 0));
  const before = Math.min(steps, stepsToTurn);
  return cellX(world, index) + CELL_WIDTH_PX / 2 + before * dx - (steps - before) * Math.sign(dx) * STEP_PX;
}

/** The same for the saucer, or far off the screen if there is none. */
function leadSaucer({ saucer }: InvadersWorld): number {
  if (saucer.stage !== SAUCER_FLYING) return -CANNON_MAX_X;
  const flightTurns = (SHOT_START_Y - SAUCER_Y) / SHOT_PX_PER_TICK / TURN_TICKS;
  return saucer.x + CELL_WIDTH_PX / 2 + saucer.heading * SAUCER_PX_PER_TURN * Math.round(flightTurns);
}

/** The wanted step if it leaves a way out, else any step that does. */
function chooseStep(world: InvadersWorld, x: number, wanted: number): number {
  if (hasWayOut(world, x + wanted)) return wanted;
  if (hasWayOut(world, x)) return 0;
  if (hasWayOut(world, x + 1)) return 1;
  if (hasWayOut(world, x - 1)) return -1;
  return 2 * x < CANNON_MIN_X + CANNON_MAX_X ? 1 : -1;
}

function hasWayOut(world: InvadersWorld, x: number): boolean {
  return isSafe(world, x, 0) || isSafe(world, x, 1) || isSafe(world, x, -1);
}

/** Whether a cannon that goes on from `x` at a steady speed meets no bomb. It does not count on the shields. */
function isSafe(world: InvadersWorld, x: number, speed: number): boolean {
  const { bombs, Position } = world;
  for (let kind = 0; kind < bombs.length; kind++) {
    const { entity } = bombs[kind];
    const y = Position.y[entity];
    if (!isFlying(world, entity) || y >= LETHAL_BOTTOM_Y) continue;
    const step = bombStep(world, kind);
    const toNextMove = (kind - (world.tick % TURN_TICKS) + TURN_TICKS) % TURN_TICKS;
    const firstTicks = toNextMove + TURN_TICKS * Math.max(0, Math.ceil((LETHAL_TOP_Y - y) / step) - 1);
    const lastTicks = toNextMove + TURN_TICKS * Math.max(0, Math.floor((LETHAL_BOTTOM_Y - y) / step) - 1);
    const from = clamp(x + speed * firstTicks, CANNON_MIN_X, CANNON_MAX_X);
    const to = clamp(x + speed * lastTicks, CANNON_MIN_X, CANNON_MAX_X);
    const left = Math.min(from, to) + CANNON_INSET_PX;
    const right = Math.max(from, to) + CELL_WIDTH_PX;
    if (Position.x[entity] + BOMB_WIDTH_PX >= left && Position.x[entity] < right) return false;
  }
  return true;
}
