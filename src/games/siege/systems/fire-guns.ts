import { atan2Degrees, cosDegrees, sinDegrees } from 'bulwark-engine';
import { ARMS_BY_RANK, type Arm } from '../arms.ts';
import { burnBeam } from '../beam.ts';
import { coarse, emitAt } from '../foes.ts';
import { FRAME } from '../masks.ts';
import { findTarget, rangeOf, type Target } from '../targets.ts';
import { HALF_TILE_PX, middleX, middleY, tilesOf } from '../tiles.ts';
import { GUNS, TILES } from '../tuning.ts';
import { PLAYING, type SiegeWorld } from '../world.ts';

/** A gun that has found nothing looks again after this long. */
const LOOK_TICKS = 6;
const FRAMES = { single: FRAME.bullet, twin: FRAME.bullet, flak: FRAME.flak, storm: FRAME.spark };
/** A sweeping gun holds its fire until it is this near to its mark. */
const ON_TARGET_DEGREES = 40;
const LOB = { leastTicks: 48, pxPerTick: 14, shortShare: 0.92, scatterPx: 24, mostTicks: 240 };
/** A bullet flies this many times its gun's range. */
const OVERSHOOT = 1.25;
/** Several storms would fill the pool, and leave the other guns nothing. */
const ROWS_KEPT_FROM_STORMS = 250;
const MOST_LIFE_TICKS = 255;

/** Each turret that stands finds its own mark. Emits `fired(tile, arm)`. */
export function fireGuns(world: SiegeWorld): void {
  const { Tile, Crate } = world;
  for (const tile of tilesOf(world)) {
    Tile.beamPx[tile] = 0;
    if (!Crate.grounded[tile]) Tile.gunTicks[tile] = Tile.sidearmTicks[tile] = TILES.setUpTicks;
    if (!Crate.grounded[tile] || world.play.phase !== PLAYING) continue;
    const [gun, sidearm] = ARMS_BY_RANK[Tile.rank[tile]];
    work(world, tile, gun, Tile.gunTicks);
    if (sidearm) work(world, tile, sidearm, Tile.sidearmTicks);
  }
}

function work(world: SiegeWorld, tile: number, arm: Arm, waitTicks: Uint8Array): void {
  if (waitTicks[tile] > 0 && --waitTicks[tile] > 0) return;
  const target = findTarget(world, tile, arm.gun);
  waitTicks[tile] = target ? GUNS[arm.gun].reloadTicks : LOOK_TICKS;
  if (!target) return;
  const { aim } = world.Tile;
  const gun = GUNS[arm.gun];
  const flightTicks = 'speed' in gun ? distanceOf(target) / gun.speed : 0;
  let degrees = atan2Degrees(target.dy + target.speedY * flightTicks, target.dx + target.speedX * flightTicks);
  if ('turn' in gun) {
    const off = ((degrees - aim[tile] + 540) % 360) - 180;
    degrees = aim[tile] = ((aim[tile] + Math.max(-gun.turn, Math.min(off, gun.turn)) + 540) % 360) - 180;
    if (Math.abs(off) > ON_TARGET_DEGREES) return;
  }
  if (arm.gun === 'beam') burnBeam(world, tile, arm, distanceOf(target));
  else if (arm.gun === 'mortar') degrees = lob(world, tile, arm, target);
  else spray(world, tile, arm, arm.gun, degrees, flightTicks);
  if (waitTicks === world.Tile.gunTicks) aim[tile] = degrees;
  world.events.emit('fired', tile, arm.index);
}

function distanceOf({ dx, dy }: Target): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** Flak is fused to burst at its mark, and the rest fly to the end of their range. */
function spray(
  world: SiegeWorld,
  tile: number,
  arm: Arm,
  gun: keyof typeof FRAMES,
  degrees: number,
  fuseTicks: number,
): void {
  const { bullets, random } = world;
  const [x, y] = [middleX(world, tile), middleY(world, tile)];
  const { spread } = GUNS[gun];
  if (gun === 'storm' && bullets.count > bullets.capacity - ROWS_KEPT_FROM_STORMS) return;
  for (let shot = 0; shot < arm.shots; shot++) {
    const heading = degrees + spread * (random.fraction() + random.fraction() - 1);
    const speed = GUNS[gun].speed * (0.9 + 0.2 * random.fraction());
    const [across, down] = [cosDegrees(heading), sinDegrees(heading)];
    const index = emitAt(bullets, FRAMES[gun], x, y, coarse(across * speed), coarse(down * speed));
    if (index < 0) return;
    bullets.arm[index] = arm.index;
    bullets.lifeTicks[index] = Math.min(
      gun === 'flak' ? fuseTicks + 1 : (OVERSHOOT * rangeOf(gun, y)) / speed,
      MOST_LIFE_TICKS,
    );
  }
}

/** Aims a little short, since a shell bounces on. Returns the angle at which it leaves. */
function lob(world: SiegeWorld, tile: number, arm: Arm, { dx, dy, speedX }: Target): number {
  const { shells, random } = world;
  const ticks = LOB.leastTicks + Math.abs(dx) / LOB.pxPerTick;
  const rise = dy / ticks - (GUNS.mortar.gravity * ticks) / 2;
  const run = ((dx + speedX * (ticks + GUNS.mortar.fuseTicks)) * LOB.shortShare) / ticks;
  for (let shot = 0; shot < arm.shots; shot++) {
    const scatter = (LOB.scatterPx * (2 * random.fraction() - 1)) / ticks;
    const index = emitAt(
      shells,
      FRAME.shell,
      middleX(world, tile),
      middleY(world, tile) - HALF_TILE_PX,
      run + scatter,
      rise,
    );
    if (index < 0) break;
    shells.arm[index] = arm.index;
    shells.lifeTicks[index] = LOB.mostTicks;
  }
  return atan2Degrees(rise, run);
}
