import { eraseFromShields } from 'bulwark-engine';
import { emitAt, rowX, rowY, spawnFoe, steer } from '../foes.ts';
import { hurtFriend } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { middleY } from '../tiles.ts';
import { BOMBS, CORE, FIELD, FLEET, FOES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const CELL = { width: 36, height: 26 };
/** A raider's `mode`. Its `goalX` is its row in the fleet, which decides its looks. */
const [MARCHING, DIVING] = [0, 1];
const DIVE_AGILITY = 0.12;
const DIVE_EVERY_TICKS = 12;
/** It flies in at twice its pace for this long, which saves the player a wait. */
const APPROACH_TICKS = 150;
/** A bomb drifts towards the core by this share of the raider's distance from it, in each tick. */
const BOMB_DRIFT = 1 / 150;

export function launchFleet(world: SiegeWorld, count: number): void {
  const { side } = world.wave;
  const rows = Math.max(Math.ceil(count / FLEET.mostColumns), count > 6 ? 2 : 1);
  for (let n = 0; n < count; n++) {
    const x = FIELD.coreX + side * (FIELD.width / 2 + CELL.width * Math.floor(n / rows));
    const index = spawnFoe(world, 'raider', x, FLEET.lowestY - CELL.height * (n % rows));
    if (index >= 0) world.foes.raider.goalX[index] = n % rows;
  }
  Object.assign(world.fleet, { heading: -side, turns: 0, size: count });
}

/** The fleet crosses over the base, steps down at each turn, and hurries as it thins. After its last turn it dives. */
export function marchFleet(world: SiegeWorld): void {
  const { fleet, random } = world;
  const { raider } = world.foes;
  const { speed, rushSpeed } = FOES.raider;
  const pace = fleet.heading * (rushSpeed + ((speed - rushSpeed) * raider.count) / fleet.size);
  let turns = false;
  let mayDive = fleet.turns >= FLEET.turns && world.tick % DIVE_EVERY_TICKS === 0;
  for (let index = raider.count - 1; index >= 0; index--) {
    if (raider.mode[index] === MARCHING && mayDive) [raider.mode[index], mayDive] = [DIVING, false];
    if (raider.mode[index] === DIVING) {
      dive(world, index);
      continue;
    }
    const x = rowX(raider, index);
    const fromCorePx = x - FIELD.coreX;
    raider.speedX[index] = world.wave.ticks < APPROACH_TICKS ? 2 * pace : pace;
    turns ||= fromCorePx * fleet.heading > FLEET.turnPx;
    if (Math.abs(fromCorePx) < FLEET.bombingPx && random.below(FLEET.bombEveryTicks) === 0) {
      emitAt(world.bombs, FRAME.bomb, x, rowY(raider, index), -fromCorePx * BOMB_DRIFT, BOMBS.speed);
      world.events.emit('bombDropped', x);
    }
  }
  if (!turns) return;
  fleet.heading = -fleet.heading;
  fleet.turns++;
  for (let index = 0; index < raider.count; index++)
    if (raider.mode[index] === MARCHING) raider.y[index] += FLEET.stepPx;
}

/** Like the arcade's aliens, it erases the shields that it passes through. */
function dive(world: SiegeWorld, index: number): void {
  const { raider } = world.foes;
  const [x, y, coreY] = [rowX(raider, index), rowY(raider, index), middleY(world, world.core)];
  steer(raider, index, FIELD.coreX, coreY, FOES.raider.diveSpeed, DIVE_AGILITY);
  eraseFromShields(world, MASKS[FRAME.raider], raider.x[index], raider.y[index]);
  if (Math.abs(x - FIELD.coreX) > CORE.width / 2 || Math.abs(y - coreY) > CORE.height / 2) return;
  hurtFriend(world, world.core, FOES.raider.coreDamage);
  world.events.emit('blasted', x, y, CORE.width / 3);
  raider.release(index);
}
