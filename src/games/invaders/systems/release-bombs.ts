import { cannonX } from '../cannon.ts';
import { clamp, MUZZLE_PX } from '../field.ts';
import { COLUMNS, cellX, cellY, lowestIn, NO_ALIEN, PITCH_PX } from '../fleet.ts';
import { kindInTurn, PLUNGER, ROLLING, SQUIGGLY, spawnBomb } from '../projectiles.ts';
import { SAUCER_AWAY } from '../saucer.ts';
import { currentPlayer, isFleetActive } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const TRIES_PER_TURN = 2;
const PLUNGER_COLUMNS = [0, 6, 0, 0, 0, 3, 10, 0, 5, 2, 0, 0, 10, 8, 1, 7];
const SQUIGGLY_COLUMNS = [10, 0, 5, 2, 0, 0, 10, 8, 1, 7, 1, 10, 3, 6, 9];
/** From each of these scores on, the count that every other bomb must be above. */
const RELOAD_SCORES = [3100, 2100, 1100, 300, 0];
const RELOAD_COUNTS = [7, 8, 11, 16, 48];
/** From an alien's cell to its bomb. */
const RELEASE_X_PX = 7;
const RELEASE_Y_PX = 10;

/** Lets the kind whose turn it is try for a column, if it is idle and the other bombs have fallen far enough. */
export function releaseBombs(world: InvadersWorld): void {
  const kind = kindInTurn(world);
  const slot = world.bombs[kind];
  if (slot.entity || world.settings.holdFire || world.tick < world.play.bombsTick || !isFleetActive(world)) return;
  if ((kind === PLUNGER && slot.held) || (kind === SQUIGGLY && world.saucer.stage !== SAUCER_AWAY)) return;
  for (let tries = 0; tries < TRIES_PER_TURN && !slot.entity; tries++) {
    if (slot.held) slot.held = false;
    else if (hasReloaded(world)) tryColumn(world, kind);
  }
}

function hasReloaded(world: InvadersWorld): boolean {
  const { score } = currentPlayer(world);
  let level = 0;
  while (score < RELOAD_SCORES[level]) level++;
  for (const { count } of world.bombs) if (count > 0 && count <= RELOAD_COUNTS[level]) return false;
  return true;
}

function tryColumn(world: InvadersWorld, kind: number): void {
  const index = lowestIn(world, kind === ROLLING ? columnOverCannon(world) : nextInCycle(world, kind));
  if (index === NO_ALIEN) return;
  spawnBomb(world, kind, cellX(world, index) + RELEASE_X_PX, cellY(world, index) + RELEASE_Y_PX);
}

function columnOverCannon(world: InvadersWorld): number {
  return clamp(Math.floor((cannonX(world) + MUZZLE_PX - world.fleet.refX - 1) / PITCH_PX), 0, COLUMNS - 1);
}

function nextInCycle(world: InvadersWorld, kind: number): number {
  const slot = world.bombs[kind];
  const columns = kind === PLUNGER ? PLUNGER_COLUMNS : SQUIGGLY_COLUMNS;
  const column = columns[slot.cursor];
  slot.cursor = (slot.cursor + 1) % columns.length;
  return column;
}
