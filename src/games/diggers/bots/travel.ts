// How a bot gets about. It is never shut in: it can dig in any direction, and its rope takes it to any roof.
import { jointsOn, select, vectorLength } from 'bulwark-engine';
import { NO_ROPE, ROPE_AHEAD } from '../input.ts';
import { isHot } from '../materials.ts';
import { BOTS, FIELD, SWIM, WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY } from '../world.ts';
import { distanceTo } from './fight.ts';
import { findRoute } from './route.ts';

/** It has made progress when it is this far from its last mark. */
const PROGRESS_PX = 28;
/** A goal is level with it, or straight above or below, within these. */
const LEVEL_PX = 18;
const PLUMB_PX = 10;
const GAP_PX = 36;

export function planRoute(world: DiggersWorld, bot: number): void {
  const { Mind, ground } = world;
  const goal = (Mind.seenTicks[bot] === 0 && nearestCrate(world, bot)) || Mind.enemy[bot];
  const [toX, toY] = goal ? [middleX(world, goal), middleY(world, goal)] : [FIELD.width / 2, FIELD.height / 2];
  [Mind.wayX[bot], Mind.wayY[bot]] =
    Mind.seenTicks[bot] > 0 ? [toX, toY] : findRoute(ground, middleX(world, bot), middleY(world, bot), toX, toY);
}

export function chooseWay(world: DiggersWorld, bot: number): void {
  const { Digger, Mind, Intent, ground, tick } = world;
  const [x, y] = [middleX(world, bot), middleY(world, bot)];
  const enemy = Mind.enemy[bot];
  watchProgress(world, bot, x, y);
  if (tick < Mind.detourUntil[bot]) steer(world, bot, Mind.detourRun[bot], Mind.detourClimb[bot]);
  else if (Mind.seenTicks[bot] > 0) keepRange(world, bot, enemy);
  else approach(world, bot, Mind.wayX[bot] - x, Mind.wayY[bot] - y);

  const run = Intent.run[bot];
  const isInDanger = isHot(ground.materialAt(x, y + 5)) || Digger.breathUsed[bot] > SWIM.breathTicks / 3;
  if (isInDanger) steer(world, bot, run || Mind.detourRun[bot], -1);
  else if (Intent.climb[bot] > 0 && isHotBelow(world, x, y)) steer(world, bot, run || Mind.detourRun[bot], 0);
  else if (run !== 0 && (isHotBelow(world, x + 14 * run, y) || isHotBelow(world, x + 30 * run, y)))
    steer(world, bot, jointsOn(world, bot).length > 0 || !world.Walker.grounded[bot] ? run : 0, -1);
}

/** Upwards, it jumps and ropes, and digs on when it meets the roof. */
function steer(world: DiggersWorld, bot: number, run: number, climb: number): void {
  const { Intent, Walker } = world;
  Intent.run[bot] = run;
  Intent.climb[bot] = climb;
  Intent.rope[bot] = climb < 0 ? ROPE_AHEAD : NO_ROPE;
  Intent.jump[bot] = Number(climb < 0 || (Walker.blocked[bot] !== 0 && world.random.below(4) === 0));
}

function approach(world: DiggersWorld, bot: number, dx: number, dy: number): void {
  const { Intent, Velocity, Walker, Digger, ground } = world;
  const [x, y] = [middleX(world, bot), middleY(world, bot)];
  const run = Math.abs(dx) > PLUMB_PX ? Math.sign(dx) : 0;
  const isAbove = dy < -LEVEL_PX;
  const mustSink = Digger.isSwimming[bot] || run === 0 || ground.raycast(x + dx, y, 0, dy);
  steer(world, bot, run, isAbove ? -1 : dy > LEVEL_PX && mustSink ? 1 : 0);
  if (Math.abs(dy) > LEVEL_PX || run === 0) return;
  const isOverGap = !ground.raycast(x + 12 * run, y, 0, GAP_PX);
  const isPastBottom = jointsOn(world, bot).length > 0 && Velocity.y[bot] < -1 && Velocity.x[bot] * run > 2.5;
  if (isOverGap && !isPastBottom) Intent.rope[bot] = ROPE_AHEAD;
  if (Walker.blocked[bot] !== 0 && !ground.get(x + 8 * run, y - 20)) steer(world, bot, run, -1);
}

function keepRange(world: DiggersWorld, bot: number, enemy: number): void {
  const { Digger, Mind, Intent, random } = world;
  const [best] = WEAPONS[WEAPON_NAMES[Digger.weapon[bot]]].rangePx;
  const [dx, dy] = [middleX(world, enemy) - middleX(world, bot), middleY(world, enemy) - middleY(world, bot)];
  const distance = vectorLength(dx, dy);
  const dodge = Mind.dodge[bot];
  if (distance > 1.3 * best) {
    approach(world, bot, dx, -dy > Math.abs(dx) / 2 ? dy : Math.min(Math.max(dy, 0), LEVEL_PX));
    return;
  }
  steer(world, bot, distance < 0.5 * best ? -Math.sign(dx) : dodge, 0);
  if (dodge !== 0 && Mind.errorDegrees[bot] * dodge > 0) Intent.rope[bot] = ROPE_AHEAD;
  if (dodge !== 0 && random.below(5) === 0) Intent.jump[bot] = 1;
}

function nearestCrate(world: DiggersWorld, bot: number): number {
  const enemy = world.Mind.enemy[bot];
  let [nearest, least] = [0, enemy ? Math.min(BOTS.cratePx, distanceTo(world, bot, enemy)) : FIELD.width];
  for (const crate of select(world, [world.Crate])) {
    const distance = distanceTo(world, bot, crate);
    if (distance < least && world.ground.materialAt(middleX(world, crate), middleY(world, crate) + 4) === null)
      [nearest, least] = [crate, distance];
  }
  return nearest;
}

function isHotBelow({ ground }: DiggersWorld, x: number, y: number): boolean {
  for (let down = 4; down <= 28; down += 8) if (isHot(ground.materialAt(x, y + down))) return true;
  return false;
}

/** One that has got nowhere for a while tries some other way. */
function watchProgress({ Mind, random, tick }: DiggersWorld, bot: number, x: number, y: number): void {
  const hasMoved = vectorLength(x - Mind.markX[bot], y - Mind.markY[bot]) > PROGRESS_PX;
  if (!hasMoved && tick - Mind.markedAt[bot] < BOTS.stuckTicks) return;
  [Mind.markX[bot], Mind.markY[bot], Mind.markedAt[bot]] = [x, y, tick];
  if (hasMoved) return;
  Mind.detourUntil[bot] = tick + BOTS.detourTicks;
  Mind.detourRun[bot] = random.below(FIELD.width) > x ? 1 : -1;
  Mind.detourClimb[bot] = random.below(3) - 1;
}
