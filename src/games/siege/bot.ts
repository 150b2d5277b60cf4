// A sensible player. It acts at most once a second, remembers nothing, and reads only what the screen shows.
import type { SiegeInput } from './command.ts';
import { rowX, rowY } from './foes.ts';
import { landingAt, middleX, tilesOf } from './tiles.ts';
import { SHIELD_MASK, shieldBitmap } from './tools.ts';
import { findTrap } from './traps.ts';
import { FIELD, TILES } from './tuning.ts';
import { PLAYING, type SiegeWorld } from './world.ts';

const ACT_EVERY_TICKS = 60;
/** Its places for turrets, nearest to the core first. */
const POSTS = [56, -56, 92, -92, 128, -128, 164, -164, 200, -200, 236, -236].map((dx) => FIELD.coreX + dx);
const MOLE_ALARM_PX = 260;
/** A turret that has sunk this far cannot see out. */
const SUNKEN_PX = 30;
const WORN_SHARE = 0.5;
const SHIELD_Y = FIELD.plateauY - 110;

/**
 * The input of a sensible player of Siege for this tick. It acts at most once a second, and wins most of its games on
 * normal. It does not play on after a win.
 *
 * @example
 * ```ts
 * import { startGame } from 'bulwark-engine';
 * import { siege, siegeBot } from 'bulwark-engine/games';
 *
 * const game = startGame(siege, { seed: 1 });
 * while (game.tick < 3600) game.step(siegeBot(game.world));
 * ```
 */
export function siegeBot(world: SiegeWorld): SiegeInput {
  if (world.tick % ACT_EVERY_TICKS !== 0 || world.play.phase !== PLAYING) return {};
  const { Tile, Crate } = world;
  const tiles = tilesOf(world)
    .filter((tile) => Crate.grounded[tile])
    .sort((a, b) => Tile.rank[b] - Tile.rank[a] || a - b);
  return (
    springTrap(world) ??
    digMole(world) ??
    merge(world, tiles) ??
    drop(world, tiles) ??
    shield(world, tiles) ??
    rescue(world, tiles) ??
    {}
  );
}

function isOnTop(world: SiegeWorld, tile: number): boolean {
  return landingAt(world, middleX(world, tile)).onto === tile;
}

function springTrap(world: SiegeWorld): SiegeInput | undefined {
  const trap = findTrap(world);
  return trap?.waitPx === 0 && world.recharge[trap.tool] === 0 ? { [trap.tool]: [trap.x, trap.y] } : undefined;
}

function digMole({ foes: { mole }, recharge }: SiegeWorld): SiegeInput | undefined {
  for (let index = 0; index < mole.count && recharge.dig === 0; index++) {
    const x = rowX(mole, index);
    if (Math.abs(x - FIELD.coreX) < MOLE_ALARM_PX) return { dig: [x, rowY(mole, index)] };
  }
  return undefined;
}

function merge(world: SiegeWorld, tiles: number[]): SiegeInput | undefined {
  const { rank } = world.Tile;
  const fromCorePx = (tile: number): number => Math.abs(middleX(world, tile) - FIELD.coreX);
  for (const kept of [...tiles].sort((a, b) => rank[b] - rank[a] || fromCorePx(a) - fromCorePx(b))) {
    const moved = tiles.find((tile) => tile !== kept && rank[tile] === rank[kept]);
    if (moved && isOnTop(world, kept)) return { move: [moved, middleX(world, kept)] };
  }
  return undefined;
}

/** The nearest place that is free and not in a hole, or else the highest. */
function freePost(world: SiegeWorld): number {
  const landings = POSTS.map((x) => landingAt(world, x));
  const free = landings.find(({ onto, y }) => !onto && y < FIELD.plateauY + SUNKEN_PX);
  return (
    free ??
    landings.reduce((best, other) =>
      Math.abs(other.y - FIELD.plateauY) < Math.abs(best.y - FIELD.plateauY) ? other : best,
    )
  ).x;
}

function drop(world: SiegeWorld, tiles: number[]): SiegeInput | undefined {
  if (world.supply.ready === 0) return;
  const equal = tiles.find((tile) => world.Tile.rank[tile] === world.queue[0] && isOnTop(world, tile));
  return { drop: equal ? middleX(world, equal) : freePost(world) };
}

/** Over the core, and then over the best turrets. */
function shield(world: SiegeWorld, tiles: number[]): SiegeInput | undefined {
  if (world.recharge.shield > 0) return;
  const isCovered = (x: number): boolean =>
    world.shields.some(
      (shield) =>
        Math.abs(world.Position.x[shield] + SHIELD_MASK.width / 2 - x) < TILES.sidePx / 2 &&
        shieldBitmap(world, shield).count() > WORN_SHARE * SHIELD_MASK.count(),
    );
  const bare = [world.core, ...tiles.slice(0, 2)].map((crate) => middleX(world, crate)).find((x) => !isCovered(x));
  return bare === undefined ? undefined : { shield: [bare, SHIELD_Y] };
}

/** Lifts a good turret out of a hole, or from under what has fallen on it. */
function rescue(world: SiegeWorld, tiles: number[]): SiegeInput | undefined {
  const { Position, ground } = world;
  const isBlind = (tile: number): boolean =>
    Position.y[tile] + TILES.sidePx > FIELD.plateauY + SUNKEN_PX || ground.get(middleX(world, tile), Position.y[tile]);
  const tile = tiles.slice(0, 3).find(isBlind);
  const x = freePost(world);
  return tile && x !== middleX(world, tile) ? { move: [tile, x] } : undefined;
}
