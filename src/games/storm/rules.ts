import { collidePixels, defineRules, erode, inOrder, move } from 'bulwark-engine';
import * as v from 'valibot';
import { noteDamage, regrow } from './regrow.ts';
import { relaunch } from './relaunch.ts';
import { createStormWorld, FIELD, type StormWorld } from './world.ts';

export const MAX_BULLETS = 4_000_000;
const DEFAULT_BULLETS = 10_000;
const CARVE_RADIUS_PX = 26;
const NO_CARVE = 0;
/** Projectiles times ticks: some tens of seconds of work. A tick of a light storm costs about that of 10,000. */
const MAX_REPLAY_WORK = 2e9;
const LEAST_WORK_PER_TICK = 10_000;

/**
 * The options of {@link storm}. There are from 1 to 4,000,000 `bullets`.
 * @see {@link storm}
 */
export interface StormOptions {
  bullets: number;
}

/**
 * One tick of {@link storm}, which may clear a circle at a point.
 * @see {@link storm}
 */
export interface StormInput {
  carve?: readonly [x: number, y: number];
}

/**
 * What `describe()` gives for {@link storm}.
 * @see {@link storm}
 */
export interface StormState {
  bullets: number;
  hits: number;
  /** The same as `hits`. */
  score: number;
}

const BULLETS_RANGE = `it must be a whole number from 1 to ${MAX_BULLETS}`;
const options = v.strictObject({
  bullets: v.optional(
    v.pipe(
      v.number(BULLETS_RANGE),
      v.check((bullets) => Number.isInteger(bullets) && bullets >= 1 && bullets <= MAX_BULLETS, BULLETS_RANGE),
    ),
    DEFAULT_BULLETS,
  ),
});

function encode({ carve }: StormInput): number {
  if (carve === undefined) return NO_CARVE;
  if (!Array.isArray(carve) || carve.length !== 2 || !carve.every(Number.isFinite)) {
    throw new RangeError(`"carve" must be [x, y], not ${JSON.stringify(carve)}.`);
  }
  const [x, y] = carve.map(Math.floor);
  return x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height ? NO_CARVE : 1 + y * FIELD.width + x;
}

function carve(world: StormWorld): void {
  if (world.input === NO_CARVE) return;
  const x = (world.input - 1) % FIELD.width;
  const y = Math.floor((world.input - 1) / FIELD.width);
  world.terrain.eraseCircle(x, y, CARVE_RADIUS_PX);
  for (let dx = -CARVE_RADIUS_PX; dx <= CARVE_RADIUS_PX; dx++) {
    const half = Math.ceil(Math.sqrt((CARVE_RADIUS_PX + 1) * (CARVE_RADIUS_PX + 1) - dx * dx));
    noteDamage(world, x + dx, y - half, x + dx, y + half);
  }
}

/**
 * The rules of Storm, a stress scene in which projectiles wear four islands away. Read it through `describe()`, since
 * the fields of its world may change.
 * @example
 * ```ts
 * const stress = startGame(storm, { seed: 1, bullets: 100_000 });
 * stress.step({ carve: [400, 500] });
 * console.log(stress.describe().hits);
 * ```
 */
export const storm = defineRules<StormWorld, StormInput, StormState, StormOptions>({
  id: 'storm',
  version: 1,
  options,
  createWorld: createStormWorld,
  inputLimit: 1 + FIELD.width * FIELD.height,
  encode,
  systems: inOrder<StormWorld>({
    regrow, // First, so that this tick's craters are in the picture.
    carve,
    move,
    collidePixels,
    erode,
    relaunch,
  }),
  describe: ({ bullets, tally }) => ({ bullets, hits: tally.hits, score: tally.hits }),
  maxReplayTicks: ({ bullets }) => Math.floor(MAX_REPLAY_WORK / Math.max(bullets, LEAST_WORK_PER_TICK)),
});
