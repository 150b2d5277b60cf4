// The sprites of everything that is in the world.
import { atan2Degrees } from 'bulwark-engine';
import { SpriteBatch, type SpriteList } from 'bulwark-engine/render';
import { ARMS_BY_RANK } from '../arms.ts';
import { rowX, rowY } from '../foes.ts';
import { isFlashing } from '../harm.ts';
import { FRAME } from '../masks.ts';
import { roundStemPx } from '../systems/drive-crawlers.ts';
import { armourOf, HALF_TILE_PX, heldY, middleX, middleY, tilesOf } from '../tiles.ts';
import { CORE, FIELD, type FoeName, GUNS, SECOND, TILES } from '../tuning.ts';
import { LOST, type SiegeWorld } from '../world.ts';
import { art } from './art.ts';
import { BEAM_STRETCH_PX } from './extend-sheet.ts';
import type { Hand } from './hand.ts';

export const TICK_MS = 1000 / SECOND;
const HURT_SHARE = 0.4;
/** From the rim of its tile to the middle of a gun's frame. */
const BARREL_PX = 3;
const RECOIL_TICKS = 4;
const HIT_FLASH_TICKS = 3;
const MERGE_HOP_PX = 7;
/** For a row whose `goalX` is odd. */
const SECOND_LOOKS: Record<string, string> = { raider: 'bomber', crawler: 'armoured' };
const SHOT_ART: Record<string, string> = {
  bullet: 'bullet',
  flak: 'flak-shell',
  spark: 'spark',
  shell: 'mortar-shell',
  bomb: 'bomb',
  plasma: 'plasma',
};

/** What the world does not remember, and the view learns from events. */
export interface Moment {
  lag: number;
  mayFlash: boolean;
  readonly hand: Hand;
  /** For the core and each tile, the tick at which it was last hit. */
  readonly hitAt: Float64Array;
}

export function frameAt(animation: string, ticks: number): number {
  return art()
    .clip(animation)
    .frameAt(Math.max(ticks, 0) * TICK_MS);
}

export function createShots(world: SiegeWorld): SpriteBatch[] {
  const frames = Object.keys(FRAME).map((shape) => SHOT_ART[shape] ?? 0);
  return [world.bullets, world.shells, world.bombs].map((pool) =>
    SpriteBatch.of(world, pool, { sheet: art().drawn, frames, align: [0.5, 0.5] }),
  );
}

/** The shots lie between `behind` and `list`, and so under the tiles that they come out of. */
export function drawWorld(behind: SpriteList, list: SpriteList, world: SiegeWorld, moment: Moment): void {
  drawFoes(behind, world, moment, 'heart');
  drawFoes(behind, world, moment, 'mole');
  for (const tile of tilesOf(world)) drawBeam(list, world, tile);
  drawCore(list, world, moment);
  for (const tile of tilesOf(world)) drawGun(list, world, moment, tile);
  for (const tile of tilesOf(world)) drawTile(list, world, moment, tile);
  drawFoes(list, world, moment, 'crawler');
  drawFoes(list, world, moment, 'raider');
  drawFoes(list, world, moment, 'gnat');
}

function drawFoes(list: SpriteList, world: SiegeWorld, { lag, mayFlash }: Moment, kind: FoeName): void {
  const pool = world.foes[kind];
  const { clip, mirrored, white } = art();
  const clips = [clip(kind), clip(SECOND_LOOKS[kind] ?? kind)];
  for (let i = 0; i < pool.count; i++) {
    const asidePx = kind === 'crawler' ? roundStemPx(world, i) : 0;
    const [x, y] = [rowX(pool, i) + asidePx - pool.speedX[i] * lag, rowY(pool, i) - pool.speedY[i] * lag];
    // The fleet beats its wings in step, and the rest each in their own time.
    const ticks = kind === 'raider' ? world.tick : world.tick + 5 * pool.mode[i];
    const frame = clips[pool.goalX[i] & 1].frameAt(ticks * TICK_MS);
    const facesLeft = x > FIELD.coreX && kind !== 'raider';
    const heading = kind === 'mole' ? atan2Degrees(pool.speedY[i], pool.speedX[i]) : 0;
    if (mayFlash && isFlashing(pool, i)) list.add(frame + white, x, y, heading);
    else list.add(facesLeft ? frame + mirrored : frame, x, y, kind === 'mole' && facesLeft ? heading + 180 : heading);
  }
}

function flashOf({ tick }: SiegeWorld, { mayFlash, hitAt }: Moment, crate: number): number {
  return mayFlash && tick - hitAt[crate] <= HIT_FLASH_TICKS ? art().white : 0;
}

function drawCore(list: SpriteList, world: SiegeWorld, moment: Moment): void {
  const { play, core } = world;
  const animation =
    play.phase === LOST ? 'core-dead' : play.coreHealth < HURT_SHARE * CORE.health ? 'core-hurt' : 'core';
  list.add(frameAt(animation, world.tick) + flashOf(world, moment, core), middleX(world, core), middleY(world, core));
}

function shownX(world: SiegeWorld, { hand }: Moment, tile: number): number {
  return hand.tile === tile ? hand.x : middleX(world, tile);
}

/** It follows the hand or a fall smoothly, and hops when it has just been made. */
function shownY(world: SiegeWorld, { lag, mayFlash, hand }: Moment, tile: number): number {
  if (hand.tile === tile) return heldY(world, tile, hand.x, hand.y);
  const share = world.Tile.settleTicks[tile] / TILES.chainTicks;
  const hopPx = mayFlash ? 4 * MERGE_HOP_PX * share * (1 - share) : 0;
  return middleY(world, tile) - world.Crate.movedY[tile] * lag - hopPx;
}

function drawBeam(list: SpriteList, world: SiegeWorld, tile: number): void {
  const { beamPx, aim } = world.Tile;
  const [x, y, radians] = [middleX(world, tile), middleY(world, tile), (aim[tile] * Math.PI) / 180];
  for (let along = beamPx[tile] - BEAM_STRETCH_PX / 2; along > 0; along -= BEAM_STRETCH_PX) {
    list.add(art().beam, x + along * Math.cos(radians), y + along * Math.sin(radians), aim[tile]);
  }
}

function drawGun(list: SpriteList, world: SiegeWorld, moment: Moment, tile: number): void {
  const { Tile, Crate } = world;
  const [{ gun }] = ARMS_BY_RANK[Tile.rank[tile]];
  const degrees = Tile.aim[tile];
  const [across, down] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const reachPx = HALF_TILE_PX / Math.max(Math.abs(across), Math.abs(down)) + BARREL_PX;
  const sinceShot = GUNS[gun].reloadTicks - Tile.gunTicks[tile];
  const recoils = Crate.grounded[tile] && sinceShot >= 0 && sinceShot < RECOIL_TICKS;
  const frame = art().clip(`gun-${gun}`).frames[recoils ? 1 : 0];
  list.add(
    frame,
    shownX(world, moment, tile) + across * reachPx,
    shownY(world, moment, tile) + down * reachPx,
    degrees,
  );
}

function drawTile(list: SpriteList, world: SiegeWorld, moment: Moment, tile: number): void {
  const { Tile, Crate } = world;
  const { clip } = art();
  const rank = Tile.rank[tile];
  const [x, y] = [shownX(world, moment, tile), shownY(world, moment, tile)];
  if (Crate.lifted[tile]) list.add(clip('parachute').frames[0], x, y - 27);
  list.add(clip('tile').frames[rank - 1] + flashOf(world, moment, tile), x, y);
  const cracks = clip('crack').frames;
  const crack = Math.floor(((cracks.length + 1) * Tile.damage[tile]) / armourOf(rank)) - 1;
  if (crack >= 0) list.add(cracks[Math.min(crack, cracks.length - 1)], x, y);
}
