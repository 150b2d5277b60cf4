import { rowX, rowY, steer } from '../foes.ts';
import { blastCrater, hurtFriend } from '../harm.ts';
import { HALF_TILE_PX, middleX, middleY, tilesOf } from '../tiles.ts';
import { CORE, FIELD, FOES, TILES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

/** It keeps this far under the plateau until it is near the core. */
const DEPTH_PX = 56;
const RISE_FROM_PX = 70;
const BORE_EVERY_TICKS = 3;
const SPOIL_EVERY_TICKS = 12;
const AGILITY = 0.3;
const FALL_SPEED = 2;

/** Moles tunnel towards the core. One that passes under a turret rises, and blows the ground from under it. */
export function driveMoles(world: SiegeWorld): void {
  const { mole } = world.foes;
  for (let index = mole.count - 1; index >= 0; index--) drive(world, index);
}

function drive(world: SiegeWorld, index: number): void {
  const { ground, core, Position } = world;
  const { mole } = world.foes;
  const { speed, borePx, sapPx, tileDamage, coreDamage } = FOES.mole;
  const [x, y] = [rowX(mole, index), rowY(mole, index)];
  const isUnderCore = Math.abs(x - FIELD.coreX) < RISE_FROM_PX;
  const prey = isUnderCore ? core : tileAbove(world, x, y);
  const footY = isUnderCore ? FIELD.plateauY : Position.y[prey] + TILES.sidePx;
  if (prey && y < footY + borePx && Math.abs(x - middleX(world, prey)) < CORE.width) {
    hurtFriend(world, prey, isUnderCore ? coreDamage : tileDamage);
    blastCrater(world, ground, x, y + sapPx / 2, sapPx, 2);
    mole.release(index);
    return;
  }
  const side = x < FIELD.coreX ? -1 : 1;
  if (isUnderCore) steer(mole, index, FIELD.coreX + side * (CORE.width / 2 + borePx), footY, speed, AGILITY);
  else if (prey) steer(mole, index, middleX(world, prey), middleY(world, prey), speed, AGILITY);
  else steer(mole, index, x - side * 3 * RISE_FROM_PX, depthAt(world, x - side * RISE_FROM_PX, y), speed, AGILITY);
  // It cannot fly: in a cave it drops to the floor.
  const hasGrip = prey || ground.get(x, y + borePx + 4) || ground.get(x - side * (borePx + 4), y);
  if (!hasGrip) mole.speedY[index] = FALL_SPEED;
  if ((world.tick + index) % BORE_EVERY_TICKS === 0) ground.fillCircle(x, y, borePx, { dig: 2 });
  const spoil = world.tick % SPOIL_EVERY_TICKS === 0 ? ground.colorAt(x - side * (borePx + 2), y) : null;
  if (spoil !== null) world.events.emit('crumbled', x, y, spoil);
}

/** Where it wants to be at x: under the plateau, or lower if there is no ground above it there. */
function depthAt({ ground }: SiegeWorld, x: number, y: number): number {
  return ground.get(x, y - DEPTH_PX / 2)
    ? FIELD.plateauY + DEPTH_PX
    : Math.min(y + 2 * DEPTH_PX, FIELD.height - DEPTH_PX);
}

/** The lowest tile that stands over this point and within reach, or 0. */
function tileAbove(world: SiegeWorld, x: number, y: number): number {
  const { Position, Crate } = world;
  for (const tile of tilesOf(world)) {
    const isOver = Math.abs(middleX(world, tile) - x) < HALF_TILE_PX && y - Position.y[tile] < FOES.mole.reachPx;
    if (isOver && Position.y[tile] < y && Crate.grounded[tile] && !Crate.restsOn[tile]) return tile;
  }
  return 0;
}
