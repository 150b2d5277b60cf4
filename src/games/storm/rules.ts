import { collidePixels, defineRules, erode, inOrder, move } from 'bulwark-engine';
import * as v from 'valibot';
import { whole } from '../arcade/whole.ts';
import { noteDamage, regrow } from './regrow.ts';
import { relaunch } from './relaunch.ts';
import { createStormWorld, FIELD, type StormWorld } from './world.ts';

export const MAX_BULLETS = 4_000_000;
const DEFAULT_BULLETS = 10_000;
const CARVE_RADIUS_PX = 26;
/** A cut's damage is noted as squares this far apart. */
const CUT_STEP_PX = 4;
const NO_CARVE = 0;
/** An input is a point's code, from 1, and for a cut this many times the code of where it comes from. */
const POINT_CODES = 1 + FIELD.width * FIELD.height;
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
 * One tick of {@link storm}, which may clear a circle at the point `carve`, and all the way there `from` another.
 * @see {@link storm}
 */
export interface StormInput {
  carve?: readonly [x: number, y: number];
  from?: readonly [x: number, y: number];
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

function encode({ carve, from }: StormInput): number {
  const [end, start] = [encodePoint('carve', carve), encodePoint('from', from)];
  return end === NO_CARVE || start === end ? end : end + POINT_CODES * start;
}

function encodePoint(name: string, point: StormInput['carve']): number {
  if (point === undefined) return NO_CARVE;
  if (!Array.isArray(point) || point.length !== 2 || !point.every(Number.isFinite)) {
    throw new RangeError(`"${name}" must be [x, y], not ${JSON.stringify(point)}.`);
  }
  const [x, y] = point.map(Math.floor);
  return x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height ? NO_CARVE : 1 + y * FIELD.width + x;
}

function decodePoint(code: number): [x: number, y: number] {
  return [(code - 1) % FIELD.width, Math.floor((code - 1) / FIELD.width)];
}

function carve(world: StormWorld): void {
  const end = world.input % POINT_CODES;
  if (end === NO_CARVE) return;
  const [x, y] = decodePoint(end);
  if (world.input >= POINT_CODES) cut(world, x, y, ...decodePoint(Math.floor(world.input / POINT_CODES)));
  world.terrain.eraseCircle(x, y, CARVE_RADIUS_PX);
  for (let dx = -CARVE_RADIUS_PX; dx <= CARVE_RADIUS_PX; dx++) {
    const half = Math.ceil(Math.sqrt((CARVE_RADIUS_PX + 1) * (CARVE_RADIUS_PX + 1) - dx * dx));
    noteDamage(world, x + dx, y - half, x + dx, y + half);
  }
}

function cut(world: StormWorld, x: number, y: number, fromX: number, fromY: number): void {
  world.terrain.eraseLine(fromX, fromY, x, y, CARVE_RADIUS_PX);
  const steps = Math.ceil(Math.max(Math.abs(fromX - x), Math.abs(fromY - y), 1) / CUT_STEP_PX);
  const reach = CARVE_RADIUS_PX + CUT_STEP_PX;
  for (let step = 0; step <= steps; step++) {
    const [atX, atY] = [x + Math.round(((fromX - x) * step) / steps), y + Math.round(((fromY - y) * step) / steps)];
    noteDamage(world, atX - reach, atY - reach, atX + reach, atY + reach);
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
  options: v.strictObject({ bullets: v.optional(whole(1, MAX_BULLETS), DEFAULT_BULLETS) }),
  createWorld: createStormWorld,
  inputLimit: POINT_CODES * POINT_CODES,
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
