import { select, vectorLength } from 'bulwark-engine';
import { noteDisturbance } from './blame.ts';
import { blend } from './cave/colors.ts';
import { BARRELS, CAVE_IN, DIG, DIGGER, type Explosion, HAZARDS, OWN_BLAST_SHARE } from './tuning.ts';
import { CAUSES, type Cause, type DiggersWorld, middleX, middleY, PLAYING, seatOf } from './world.ts';

const SCORCH_PX = 4;
/** A lump of the roof is paler than the earth, or it would fall unseen against the back wall. */
const LUMP = { color: 0xe8dcd0, share: 0.4 };
const EARTH = ['earth', 'root'] as const;
/** A blast lifts whoever it throws, so that the floor does not stop them at once. */
const LIFT_SHARE = 0.35;
/** Less than this in one blow is a burn or a lack of air, which is seen and not announced. */
const LEAST_BLOW = 1;

/** `by` is a digger, or 0. Nobody is hurt outside a match. A digger without health dies in `buryDead`. */
export function hurt(world: DiggersWorld, victim: number, damage: number, by: number, cause: Cause): void {
  const { Digger, tick } = world;
  if (Digger.health[victim] <= 0 || world.match.phase !== PLAYING || tick < Digger.shieldedUntil[victim]) return;
  const taken = Math.min(damage, Digger.health[victim]);
  Digger.health[victim] -= taken;
  Digger.hurtAt[victim] = tick;
  Digger.cause[victim] = CAUSES.indexOf(cause);
  if (by !== 0 && by !== victim) {
    Digger.hurtBy[victim] = by;
    Digger.hurtByAt[victim] = tick;
    Digger.damageDealt[by] += taken;
  }
  if (damage >= LEAST_BLOW) world.events.emit('hurt', seatOf(world, victim), seatOf(world, by), Math.round(damage));
}

export function fling({ Velocity, Digger }: DiggersWorld, digger: number, speedX: number, speedY: number): void {
  Velocity.x[digger] += speedX;
  Velocity.y[digger] += speedY;
  Digger.isFlung[digger] = 1;
  Digger.isJumping[digger] = 0;
}

export function setAlight({ Digger, tick }: DiggersWorld, digger: number): void {
  if (tick >= Digger.shieldedUntil[digger]) Digger.burnsUntil[digger] = tick + HAZARDS.burnTicks;
}

export function damageBarrel({ Barrel, tick }: DiggersWorld, barrel: number, damage: number, by: number): void {
  if (Barrel.burstsAt[barrel] > 0) return;
  Barrel.damage[barrel] += damage;
  Barrel.hurtBy[barrel] = by || Barrel.hurtBy[barrel];
  if (Barrel.damage[barrel] >= BARRELS.health) Barrel.burstsAt[barrel] = tick + BARRELS.fuseTicks;
}

export function explode(world: DiggersWorld, x: number, y: number, blast: Explosion, by: number, cause: Cause): void {
  const { ground, Digger, events } = world;
  const { debris } = ground.blast(x, y, blast.craterPx, DIG.power, { scorch: SCORCH_PX, debris: 3 });
  ground.fillCircle(x, y, blast.craterPx / 4, { material: 'fire', only: [null, 'gas'] });
  if (blast.craterPx >= CAVE_IN.leastCraterPx) caveIn(world, x, y, blast.craterPx);
  noteDisturbance(world, x, y, by);
  events.emit('exploded', Math.round(x), Math.round(y), blast.craterPx);
  for (const chip of debris) events.emit('chipped', chip.x, chip.y, chip.color);
  for (const digger of world.diggers) {
    const [dx, dy] = [middleX(world, digger) - x, middleY(world, digger) - y];
    const distance = vectorLength(dx, dy) || 1;
    const share = Math.min(1 - (distance - DIGGER.height / 2) / blast.reachPx, 1);
    if (share <= 0 || Digger.health[digger] <= 0) continue;
    const push = blast.push * share;
    fling(world, digger, (push * dx) / distance, push * (dy / distance - LIFT_SHARE));
    hurt(world, digger, blast.damage * share * (digger === by ? OWN_BLAST_SHARE : 1), by, cause);
  }
  for (const barrel of select(world, [world.Barrel])) {
    const share = 1 - vectorLength(middleX(world, barrel) - x, middleY(world, barrel) - y) / blast.reachPx;
    if (share > 0) damageBarrel(world, barrel, blast.damage * share, by);
  }
}

/** Where there is earth above a crater and air below it, a lump of that earth is cracked off. */
function caveIn({ ground, random }: DiggersWorld, x: number, y: number, craterPx: number): void {
  const top = y - craterPx - 2;
  if (ground.materialAt(x, top) !== 'earth' || ground.get(x, y + craterPx + 2)) return;
  const color = (atX: number, atY: number): number => blend(ground.colorAt(atX, atY) as number, LUMP.color, LUMP.share);
  const aside = random.below(17) - 8;
  for (const [i, radius] of CAVE_IN.radiusPx.entries())
    ground.fillCircle(x + i * aside, top - 2 * i, radius, { material: 'stone', color, only: EARTH });
  for (const [i, radius] of CAVE_IN.radiusPx.entries())
    ground.fillLine(x + i * aside, top - 2 * i, x + i * aside, y, radius + CAVE_IN.crackPx, {
      material: null,
      only: EARTH,
    });
}
