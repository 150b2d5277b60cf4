// What helps the player: where a tile would land, what it could join, what a tool would do, and what is out of view.
import type { Camera, SpriteList } from 'bulwark-engine/render';
import { ARMS_BY_RANK } from '../arms.ts';
import { FOE_NAMES, rowX, rowY } from '../foes.ts';
import { rangeOf } from '../targets.ts';
import { HALF_TILE_PX, landingAt, middleX, middleY, topsOf } from '../tiles.ts';
import { toolPlace } from '../tools.ts';
import { TILES, TOOLS } from '../tuning.ts';
import { planWave } from '../waves.ts';
import type { SiegeWorld } from '../world.ts';
import { art } from './art.ts';
import { frameAt } from './draw-world.ts';
import type { Hand } from './hand.ts';

const DOT_GAP_PX = 14;
const GUIDE_PX = 220;
const EDGE = { arrowPx: 14, foePx: 38, marginPx: 70, gapPx: 30 };
/** In a view of less than this height, the tray may stand at the right. */
const SIDE_TRAY = { viewPx: 530, widthPx: 84 };
/** The height at which a wave that is yet to come is marked, for each kind. */
const COMING_Y = { raider: 250, crawler: 440, mole: 560, gnat: 320, heart: 190 };

/** The rank of the tile that the player is about to put down, or 0. */
function rankInHand({ Tile, supply, queue, hand }: SiegeWorld, { tool }: Hand): number {
  if (hand.tile) return Tile.rank[hand.tile];
  return supply.ready > 0 && !tool ? queue[0] : 0;
}

/** Lights up the tiles that the one in hand could join. They are shown under a finger that is up, too. */
export function drawMatches(list: SpriteList, world: SiegeWorld, hand: Hand): void {
  const rank = rankInHand(world, hand);
  for (const tile of topsOf(world)) {
    if (world.Tile.rank[tile] === rank) list.add(frameAt('tile-glow', 0), middleX(world, tile), middleY(world, tile));
  }
}

export function drawHand(list: SpriteList, world: SiegeWorld, hand: Hand): void {
  const { tool } = hand;
  if (tool) {
    const { x, y } = toolPlace(world, tool, hand.x, hand.y);
    if (tool === 'dig') drawArc(list, x, y, TOOLS.dig.radiusPx, 2 * Math.PI, DOT_GAP_PX / 2);
    if (tool === 'sand') drawGuide(list, x, y, landingAt(world, x).y);
    if (tool !== 'shield') list.add(frameAt(`icon-${tool}`, 0), x, y);
    return;
  }
  const rank = rankInHand(world, hand);
  const landing = landingAt(world, hand.x);
  const y = landing.y - HALF_TILE_PX;
  list.add(frameAt('tile-ghost', 0), landing.x, y);
  if (rank === 0) return;
  drawGuide(
    list,
    landing.x,
    world.hand.tile ? middleY(world, world.hand.tile) + HALF_TILE_PX : y - GUIDE_PX,
    y - HALF_TILE_PX,
  );
  if (landing.onto && world.Tile.rank[landing.onto] === rank) list.add(art().clip('star').frames[0], landing.x, y);
  if (world.hand.tile) drawArc(list, landing.x, y, rangeOf(ARMS_BY_RANK[rank][0].gun, y), Math.PI, 2 * DOT_GAP_PX);
  else list.add(art().clip('tile').frames[rank - 1], landing.x, y - GUIDE_PX / 2);
}

/** The keys' cursor picks one tile of a stack. */
export function drawCursor(list: SpriteList, { x, y }: Hand): void {
  list.add(frameAt('arrow', 0) + art().white, x - TILES.sidePx + 4, y);
}

function drawGuide(list: SpriteList, x: number, fromY: number, toY: number): void {
  for (let y = toY - DOT_GAP_PX / 2; y > fromY; y -= DOT_GAP_PX) list.add(frameAt('dot', 0), x, y);
}

/** From the right, over the top. */
function drawArc(list: SpriteList, x: number, y: number, radius: number, radians: number, gapPx: number): void {
  const dots = Math.round((radians * radius) / gapPx);
  for (let dot = 0; dot <= dots; dot++) {
    const angle = (radians * dot) / dots;
    list.add(frameAt('dot', 0), x + radius * Math.cos(angle), y - radius * Math.sin(angle));
  }
}

/** An arrow and a picture at the edge of the view for each kind of enemy that is beyond it, or has been announced there. */
export function drawThreats(list: SpriteList, world: SiegeWorld, camera: Camera): void {
  const { x: left, y: top } = camera.toWorld(0, 0);
  const { x: right, y: bottom } = camera.toWorld(camera.width, camera.height);
  const plan = world.wave.ticks < 0 ? planWave(world) : undefined;
  for (const side of [-1, 1]) {
    const edgeX = side < 0 ? left : right - (bottom - top < SIDE_TRAY.viewPx ? SIDE_TRAY.widthPx : 0);
    let freeY = top + EDGE.marginPx;
    for (const kind of ['heart', 'raider', 'gnat', 'crawler', 'mole'] as const) {
      const pool = world.foes[kind];
      const comesBothWays = plan?.bothSides && kind !== 'raider' && kind !== 'heart';
      const isPlanned = plan?.[kind] || (kind === 'crawler' && plan?.armoured);
      let y = isPlanned && (side === world.wave.side || comesBothWays) ? COMING_Y[kind] : Number.NaN;
      for (let i = 0; i < pool.count && Number.isNaN(y); i++) if ((rowX(pool, i) - edgeX) * side > 0) y = rowY(pool, i);
      if (Number.isNaN(y)) continue;
      y = Math.max(Math.min(kind === 'gnat' ? COMING_Y.gnat : y, bottom - EDGE.marginPx), freeY);
      freeY = y + EDGE.gapPx;
      const turned = side < 0 ? art().mirrored : 0;
      list.add(frameAt('arrow', 0) + turned, edgeX - side * EDGE.arrowPx, y);
      const looks = kind === 'crawler' && planWave(world).armoured > 0 ? 'armoured' : kind;
      list.add(frameAt(looks, world.tick) + art().mirrored - turned, edgeX - side * EDGE.foePx, y);
    }
  }
  for (const kind of FOE_NAMES) {
    const pool = world.foes[kind];
    for (let i = 0; i < pool.count; i++) {
      const [x, y] = [rowX(pool, i), rowY(pool, i)];
      if (x < left || x > right || (y > top && y < bottom)) continue;
      list.add(frameAt('arrow', 0), x, y < top ? top + EDGE.arrowPx : bottom - EDGE.arrowPx, y < top ? -90 : 90);
      break;
    }
  }
}
