import { destroyCannon } from '../cannon.ts';
import { CANNON_Y, FLEET_SIZE, STEP_PX } from '../field.ts';
import { cellX, cellY, LEFT_EDGE_X, RIGHT_EDGE_X, speciesOf } from '../fleet.ts';
import { isAlienExploding } from '../projectiles.ts';
import { wipeCell } from '../shields.ts';
import { spawnSprite } from '../sprites.ts';
import { currentPlayer, isFleetActive } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const DROP_PX = 8;
const LAST_ALIEN_RIGHT_STEP_PX = 3;

/** Places one alien a tick. That alone makes the fleet ripple, and speed up as it thins. */
export function marchFleet(world: InvadersWorld): void {
  const { fleet, living } = world;
  if (!isFleetActive(world) || isAlienExploding(world)) return;
  let index = fleet.cursor;
  while (index < FLEET_SIZE && !living[index]) index++;
  if (index === FLEET_SIZE) {
    beginSweep(world);
    index = living.indexOf(1);
  }
  fleet.cursor = index + 1;
  place(world, index);
}

function beginSweep({ fleet }: InvadersWorld): void {
  fleet.refX += fleet.dx;
  if (fleet.dropPending) fleet.refY += DROP_PX;
  fleet.dropPending = false;
  fleet.pose = 1 - fleet.pose;
}

function place(world: InvadersWorld, index: number): void {
  const { fleet, aliens, Position } = world;
  const { frame, insetPx, widthPx } = speciesOf(index);
  const x = cellX(world, index);
  const y = cellY(world, index);
  const left = x + insetPx;
  aliens[index] ||= spawnSprite(world, frame, left, y, world.Alien, world.Solid);
  const entity = aliens[index];
  world.Alien.index[entity] = index;
  world.Sprite.frame[entity] = frame + fleet.pose;
  Position.x[entity] = left;
  Position.y[entity] = y;
  wipeCell(world, x, y);

  if (fleet.dx > 0 && left + widthPx > RIGHT_EDGE_X) {
    fleet.dx = -STEP_PX;
    fleet.dropPending = true;
  } else if (fleet.dx < 0 && left <= LEFT_EDGE_X) {
    fleet.dx = fleet.count === 1 ? LAST_ALIEN_RIGHT_STEP_PX : STEP_PX;
    fleet.dropPending = true;
  }

  if (y < CANNON_Y) return;
  fleet.invaded = true;
  world.events.emit('fleetLanded', world.play.player);
  destroyCannon(world, currentPlayer(world).lives);
}
