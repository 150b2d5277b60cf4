import { type Command, decodeCommand } from '../command.ts';
import { addCharge, takeFromQueue } from '../supply.ts';
import { HALF_TILE_PX, heldY, landingAt, middleX, spawnTurret, tilesOf } from '../tiles.ts';
import { useTool } from '../tools.ts';
import { POINTS, SECOND, SUPPLY, TILES } from '../tuning.ts';
import { LAYER, PLAYING, type SiegeWorld, WON } from '../world.ts';

/** A held tile stays up this long without a word, so that another action may come in the middle of a drag. */
const HOLD_TICKS = 4;

/** Does what this tick's input says. An action that is not possible now does nothing. */
export function obeyCommand(world: SiegeWorld): void {
  const { hand, play } = world;
  if (world.input !== 0) {
    const command = decodeCommand(world.input);
    if (play.phase === PLAYING) obey(world, command);
    else if (play.phase === WON && command.action === 'proceed') Object.assign(play, { phase: PLAYING, endedTicks: 0 });
  }
  if (hand.tile && --hand.ticks === 0) letGo(world, hand.tile, middleX(world, hand.tile));
}

function obey(world: SiegeWorld, { action, id, x, y }: Command): void {
  if (action === 'drop') drop(world, x);
  else if (action === 'proceed') callWave(world);
  else if (action === 'move' || action === 'hold') {
    if (!world.Tile.has[id]) return;
    if (action === 'move') letGo(world, id, x);
    else hold(world, id, x, y);
  } else if (action) useTool(world, action, x, y);
}

/** Emits `tileDropped(tile)`. */
function drop(world: SiegeWorld, x: number): void {
  if (world.supply.ready === 0 || tilesOf(world).length >= TILES.most) return;
  const tile = spawnTurret(world, takeFromQueue(world), landingAt(world, x).x, -TILES.sidePx);
  world.Velocity.y[tile] = TILES.dropSpeed;
  world.supply.ready--;
  world.deeds.drops++;
  world.events.emit('tileDropped', tile);
}

/** Emits `tileLifted(tile)`. */
function hold(world: SiegeWorld, tile: number, x: number, y: number): void {
  const { hand, Position } = world;
  if (hand.tile !== tile) {
    if (hand.tile) letGo(world, hand.tile, middleX(world, hand.tile));
    world.Crate.lifted[tile] = 1;
    world.Body.layers[tile] = LAYER.lifted;
    world.events.emit('tileLifted', tile);
  }
  Object.assign(hand, { tile, ticks: HOLD_TICKS });
  Position.x[tile] = x - HALF_TILE_PX;
  Position.y[tile] = heldY(world, tile, x, y) - HALF_TILE_PX;
}

function letGo(world: SiegeWorld, tile: number, x: number): void {
  const { hand, Position, Crate } = world;
  const landing = landingAt(world, x, tile);
  const restY = landing.y - TILES.sidePx;
  Position.x[tile] = landing.x - HALF_TILE_PX;
  Position.y[tile] = hand.tile === tile ? Math.min(Position.y[tile], restY - 1) : restY - TILES.carryPx;
  world.Velocity.y[tile] = TILES.dropSpeed / 2;
  world.Body.layers[tile] = LAYER.friend;
  Crate.lifted[tile] = Crate.grounded[tile] = world.Tile.chain[tile] = 0;
  if (hand.tile === tile) hand.tile = 0;
  world.deeds.moves++;
}

/** The time that is given up still makes tiles ready, as far as the queue has room. Emits `waveCalled(points)`. */
function callWave(world: SiegeWorld): void {
  const { wave } = world;
  if (wave.ticks >= 0) return;
  const points = Math.ceil(-wave.ticks / SECOND) * POINTS.perEarlySecond * wave.number;
  addCharge(world, -wave.ticks / SUPPLY.ticksPerTile);
  world.tally.score += points;
  world.events.emit('waveCalled', points);
  wave.ticks = 0;
}
