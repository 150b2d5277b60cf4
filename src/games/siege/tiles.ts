// Where tiles stand and land. Any two are either in one stack or clear of each other, so that what looks like a merge is one.
import { select, spawn } from 'bulwark-engine';
import { FRAME, MASKS } from './masks.ts';
import { FIELD, TILES } from './tuning.ts';
import { LAYER, type SiegeWorld } from './world.ts';

export const HALF_TILE_PX = TILES.sidePx / 2;
/** A stack that reaches this high takes no more. */
const CEILING_Y = 2 * TILES.sidePx;
const STRAIGHT_UP = -90;

export interface Landing {
  /** The middle of the tile, and the height of its underside. */
  x: number;
  y: number;
  /** The tile that it would land on, or 0. */
  onto: number;
}

export function tilesOf(world: SiegeWorld): readonly number[] {
  return select(world, [world.Tile]);
}

/** The standing tiles on which none rests. */
export function topsOf(world: SiegeWorld): number[] {
  const { grounded, restsOn } = world.Crate;
  const tiles = tilesOf(world);
  return tiles.filter((tile) => grounded[tile] && !tiles.some((other) => restsOn[other] === tile));
}

/** Of a tile or the core. */
export function middleX({ Position, Sprite }: SiegeWorld, crate: number): number {
  return Position.x[crate] + MASKS[Sprite.frame[crate]].width / 2;
}

export function middleY({ Position, Sprite }: SiegeWorld, crate: number): number {
  return Position.y[crate] + MASKS[Sprite.frame[crate]].height / 2;
}

export function armourOf(rank: number): number {
  return TILES.armour + TILES.armourPerRank * rank;
}

export function spawnTurret(world: SiegeWorld, rank: number, x: number, top: number): number {
  const { Position, Velocity, Sprite, Tile, Crate, Body } = world;
  const tile = spawn(world, Position, Velocity, Sprite, Tile, Crate, Body);
  Position.x[tile] = x - HALF_TILE_PX;
  Position.y[tile] = top;
  Sprite.frame[tile] = FRAME.tile;
  Body.layers[tile] = LAYER.friend;
  Tile.rank[tile] = rank;
  Tile.aim[tile] = STRAIGHT_UP;
  return tile;
}

/** Where a tile would come down if it were dropped at x. The tile `moved` is taken to be out of the way. */
export function landingAt(world: SiegeWorld, x: number, moved = 0): Landing {
  const crates = select(world, [world.Crate]).filter((crate) => crate !== moved && !world.Crate.lifted[crate]);
  const first = landingInColumn(world, crates, columnAt(world, crates, x));
  for (let turn = 2; first.y < CEILING_Y && turn * HALF_TILE_PX < 2 * FIELD.width; turn++) {
    const aside = (turn % 2 ? -1 : 1) * (turn >> 1) * TILES.sidePx;
    const next = landingInColumn(world, crates, columnAt(world, crates, first.x + aside));
    if (next.y >= CEILING_Y) return next;
  }
  return first;
}

/** The middle of a tile that is carried to (x, y): it keeps clear of what it would land on. */
export function heldY(world: SiegeWorld, tile: number, x: number, y: number): number {
  return Math.min(y, landingAt(world, x, tile).y - TILES.sidePx);
}

function columnAt(world: SiegeWorld, crates: number[], wantedX: number): number {
  const inField = (x: number): number => Math.max(HALF_TILE_PX, Math.min(x, FIELD.width - HALF_TILE_PX));
  const clearancePx = (crate: number): number => middleX(world, crate) - world.Position.x[crate] + HALF_TILE_PX;
  const nearestInTheWay = (x: number): number => {
    let [nearest, leastPx] = [0, Number.POSITIVE_INFINITY];
    for (const crate of crates) {
      const apartPx = Math.abs(middleX(world, crate) - x);
      if (apartPx < clearancePx(crate) && apartPx < leastPx) [nearest, leastPx] = [crate, apartPx];
    }
    return nearest;
  };
  const x = inField(Math.round(wantedX));
  const crate = nearestInTheWay(x);
  if (!crate) return x;
  const stackX = middleX(world, crate);
  if (Math.abs(x - stackX) <= TILES.snapPx) return stackX;
  const beside = inField(stackX + Math.sign(x - stackX) * clearancePx(crate));
  return nearestInTheWay(beside) ? stackX : beside;
}

function landingInColumn(world: SiegeWorld, crates: number[], x: number): Landing {
  const { Position, Crate, Tile } = world;
  const groundY = bearingY(world, x);
  let [y, highest] = [groundY, 0];
  for (const crate of crates) {
    if (middleX(world, crate) !== x || Position.y[crate] > groundY) continue;
    if (Crate.grounded[crate]) y = Math.min(y, Position.y[crate]);
    if (!highest || Position.y[crate] < Position.y[highest]) highest = crate;
  }
  return { x, y, onto: Tile.has[highest] ? highest : 0 };
}

/** The first row of ground that would bear a tile, which crushes less. */
function bearingY({ ground }: SiegeWorld, x: number): number {
  const left = x - HALF_TILE_PX;
  for (let y = ground.sweep(MASKS[FRAME.sole], left, 0, 0, FIELD.height)?.y ?? FIELD.height; y < FIELD.height; y++) {
    let solid = 0;
    for (let column = left; column < left + TILES.sidePx; column++) {
      if (ground.get(column, y)) solid += ground.materialAt(column, y) === 'rock' ? TILES.sidePx : 1;
    }
    if (solid >= TILES.bearing * TILES.sidePx) return y;
  }
  return FIELD.height;
}
