import { hullColors, hullRows } from '../../../../assets/siege/hull.ts';
import { emitAt, rowX, rowY, spawnFoe } from '../foes.ts';
import { blastCrater } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { middleX, middleY, tilesOf } from '../tiles.ts';
import { FIELD, FOES, MOTHERSHIP } from '../tuning.ts';
import { HULL_CELL_PX, type SiegeWorld } from '../world.ts';

const KEEL_PX = 8;
const SPOKE_PX = 2;
const SCATTER_PX = 50;
const BREAK_UP = { blasts: 9, radiusPx: 22 };
const HEART_Y = (hullRows.length * HULL_CELL_PX) / 2;

export function launchMothership(world: SiegeWorld): void {
  const { hull, Position } = world;
  const x = FIELD.coreX + (world.wave.side * (FIELD.width + hull.width)) / 2;
  const y = MOTHERSHIP.y + HEART_Y;
  Position.x[hull.entity] = x - hull.width / 2;
  Position.y[hull.entity] = MOTHERSHIP.y;
  for (const [row, cells] of hullRows.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      if (cell === '.') continue;
      const brush = { material: 'plate', color: hullColors[cell] } as const;
      hull.fillRect(hull.x + column * HULL_CELL_PX, hull.y + row * HULL_CELL_PX, HULL_CELL_PX, HULL_CELL_PX, brush);
    }
  }
  // The keel is inside the heart, so a shot meets the heart first. Its spine holds the hull until that is dug through.
  hull.fillCircle(x, y, KEEL_PX, 'keel');
  hull.fillLine(x, y, x, y - HEART_Y / 2, SPOKE_PX, 'keel');
  spawnFoe(world, 'heart', x, y);
}

/** It comes to a stand beside the base, sways there, and shells the core and the turrets. */
export function flyMothership(world: SiegeWorld): void {
  const { hull, Velocity, wave } = world;
  const { heart } = world.foes;
  if (heart.count === 0) return;
  const { nearestPx, furthestPx, swaySpeed, volleyTicks } = MOTHERSHIP;
  const fromCorePx = wave.side * (rowX(heart, 0) - FIELD.coreX);
  const isOnStation = fromCorePx < furthestPx + SCATTER_PX;
  // Its `mode` is 1 while it sways outwards.
  if (fromCorePx < nearestPx || fromCorePx > furthestPx) heart.mode[0] = fromCorePx < nearestPx ? 1 : 0;
  const speed = (heart.mode[0] ? 1 : -1) * wave.side * (isOnStation ? swaySpeed : FOES.heart.speed);
  heart.x[0] = world.Position.x[hull.entity] + (hull.width - MASKS[FRAME.heart].width) / 2;
  heart.speedX[0] = Velocity.x[hull.entity] = speed;
  if (isOnStation && wave.ticks % volleyTicks === 0) fireVolley(world, rowX(heart, 0), rowY(heart, 0) + HEART_Y / 2);
}

function fireVolley(world: SiegeWorld, x: number, y: number): void {
  const { random } = world;
  const tiles = tilesOf(world);
  for (let shot = 0; shot < MOTHERSHIP.volley; shot++) {
    const prey = shot === 0 || tiles.length === 0 ? world.core : tiles[random.below(tiles.length)];
    const dx = middleX(world, prey) - x + random.below(SCATTER_PX) - SCATTER_PX / 2;
    const dy = middleY(world, prey) - y;
    const scale = MOTHERSHIP.plasma.speed / (Math.sqrt(dx * dx + dy * dy) || 1);
    emitAt(world.bombs, FRAME.plasma, x, y, dx * scale, dy * scale);
  }
  world.events.emit('volleyFired', x, y);
}

/** Without its keel, all that the blasts leave of it falls. */
export function breakUpHull(world: SiegeWorld): void {
  const { hull, random } = world;
  hull.fillRect(hull.x + hull.width / 2 - 2 * KEEL_PX, hull.y, 4 * KEEL_PX, hull.height, null);
  for (let i = 0; i < BREAK_UP.blasts; i++) {
    const x = hull.x + (hull.width * (i + random.fraction())) / BREAK_UP.blasts;
    blastCrater(world, hull, x, hull.y + random.below(2 * HEART_Y), BREAK_UP.radiusPx);
  }
  hull.loosen(hull.x, hull.y, hull.width, hull.height);
  world.Velocity.x[hull.entity] = 0;
}

export function removeHull({ hull, Velocity }: SiegeWorld): void {
  hull.fillRect(hull.x, hull.y, hull.width, hull.height, null);
  Velocity.x[hull.entity] = 0;
}

/** What is cut off the hull falls on as part of the ground. Run it straight after `dropLoosePieces`. */
export function shedWreckage({ hull, ground }: SiegeWorld): void {
  hull.passPiecesTo(ground, 'wreck');
}
