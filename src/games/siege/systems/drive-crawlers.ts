import { eraseFromShields, select } from 'bulwark-engine';
import { rowX, rowY } from '../foes.ts';
import { hurtFriend } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { shieldBitmap } from '../tools.ts';
import { ARMOURED, BOMBS, CORE, FIELD, FOES, ROUND_STEM_TICKS } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const MOUTH_PX = 9;
const CLEAR_OF_STEM_PX = 23;
const CLIMB_SPEED = 1;
const WADING_SHARE = 0.6;

/** A crawler's `goalX` is 1 if it is armoured. */
export function giveArmour({ foes: { crawler } }: SiegeWorld, index: number): void {
  crawler.goalX[index] = 1;
  crawler.health[index] *= ARMOURED.healthShare;
}

export function isArmoured({ foes: { crawler } }: SiegeWorld, index: number): boolean {
  return crawler.goalX[index] === 1;
}

/** How far across it has come on its way round the stem of the crag. The rules move it only when it is round. */
export function roundStemPx(world: SiegeWorld, index: number): number {
  const { crawler } = world.foes;
  const { biteTicks } = FOES.crawler;
  const share = Math.max(crawler.mode[index] - biteTicks, 0) / (ROUND_STEM_TICKS - biteTicks);
  const { x } = world.landmarks.crag;
  return share * (x + Math.sign(FIELD.coreX - x) * CLEAR_OF_STEM_PX - rowX(crawler, index));
}

/** Crawlers walk towards the core. They bite tiles and shields, chew a ramp up any wall, and climb what they cannot chew. */
export function driveCrawlers(world: SiegeWorld): void {
  const { crawler } = world.foes;
  for (let index = crawler.count - 1; index >= 0; index--) drive(world, index);
}

function drive(world: SiegeWorld, index: number): void {
  const { Walker, ground, events } = world;
  const { crawler } = world.foes;
  const { speed, biteTicks, biteDamage, chewPx, coreDamage } = FOES.crawler;
  const row = crawler.first + index;
  const [x, y] = [rowX(crawler, index), rowY(crawler, index)];
  const heading = x < FIELD.coreX ? 1 : -1;
  const mouthX = x + heading * MOUTH_PX;
  const met = friendAt(world, mouthX, y);
  if (met === world.core) {
    hurtFriend(world, world.core, coreDamage);
    events.emit('blasted', x, y, CORE.width / 3);
    crawler.release(index);
    return;
  }
  const bites = met !== 0 && !isArmoured(world, index);
  Walker.pace[row] = bites ? 0 : heading * speed * (ground.materialAt(x, y) === 'water' ? WADING_SHARE : 1);
  const isBlocked = Walker.blocked[row] !== 0;
  if (isBlocked && Math.abs(x - FIELD.coreX) < 2 * CORE.width) crawler.speedY[index] = -CLIMB_SPEED;
  // Its `mode` counts the ticks to its next bite, or those of its way round the stem.
  if (isBlocked && facesBasalt(world, x, y, heading)) {
    goRoundStem(world, index);
    return;
  }
  if (crawler.mode[index] > biteTicks) crawler.mode[index] = 0;
  if (!(bites || isBlocked) || ++crawler.mode[index] < biteTicks) return;
  crawler.mode[index] = 0;
  if (bites) {
    hurtFriend(world, met, biteDamage);
    eraseFromShields(world, MASKS[FRAME.crater], mouthX - BOMBS.craterPx, y - BOMBS.craterPx);
    return;
  }
  events.emit('crumbled', mouthX, y, ground.colorAt(mouthX + heading, y) ?? 0);
  ground.fillLine(x, y - chewPx, mouthX, y - chewPx + 1, chewPx + 2, { dig: 2 });
}

function facesBasalt({ ground }: SiegeWorld, x: number, y: number, heading: number): boolean {
  const { width, height } = MASKS[FRAME.crawler];
  for (let dy = -height; dy < height / 2; dy++) {
    if (ground.materialAt(x + heading * (width / 2 + 1), y + dy) === 'basalt') return true;
  }
  return false;
}

/** It makes room for itself on the far side. */
function goRoundStem(world: SiegeWorld, index: number): void {
  const { crawler } = world.foes;
  if (++crawler.mode[index] < ROUND_STEM_TICKS) return;
  crawler.x[index] += Math.round(roundStemPx(world, index));
  crawler.mode[index] = 0;
  const { width, height } = MASKS[FRAME.crawler];
  world.ground.fillRect(crawler.x[index], crawler.y[index], width, height, { dig: 2 });
}

/** The standing tile, the core or the shield that has this pixel, or 0. */
function friendAt(world: SiegeWorld, x: number, y: number): number {
  const { Position, Sprite, Crate } = world;
  for (const crate of select(world, [Crate])) {
    if (Crate.grounded[crate] && MASKS[Sprite.frame[crate]].get(x - Position.x[crate], y - Position.y[crate]))
      return crate;
  }
  return (
    world.shields.find((shield) => shieldBitmap(world, shield).get(x - Position.x[shield], y - Position.y[shield])) ?? 0
  );
}
