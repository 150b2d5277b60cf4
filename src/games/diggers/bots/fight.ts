import { atan2Degrees, vectorLength } from 'bulwark-engine';
import { EXPLOSIONS, type Skill, STARTING_WEAPONS, WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import { BAZOOKA, CLUSTER_BOMB, type DiggersWorld, GUN, middleX, middleY, slotOf } from '../world.ts';

/** It fires once its aim is this near to where it means it to be. */
const ON_TARGET_DEGREES = 10;
/** It shoots its way through to an enemy who is hidden, and this near. */
const BREACH_PX = 120;
const BREACH_CLEARANCE_PX = 30;

export function distanceTo(world: DiggersWorld, from: number, to: number): number {
  return vectorLength(middleX(world, to) - middleX(world, from), middleY(world, to) - middleY(world, from));
}

/** It takes a loaded weapon that suits the range, and likes those from crates best. */
export function chooseWeapon(world: DiggersWorld, bot: number): void {
  const { Digger, Mind, Intent, spent, loadedAt, random, tick } = world;
  const distance = Mind.enemy[bot] ? distanceTo(world, bot, Mind.enemy[bot]) : 0;
  let [best, most] = [GUN, Number.NEGATIVE_INFINITY];
  for (const [weapon, name] of WEAPON_NAMES.entries()) {
    if (!(Digger.owns[bot] & (1 << weapon))) continue;
    const { load, rangePx } = WEAPONS[name];
    const slot = slotOf(world, bot, weapon);
    const isEmpty = spent[slot] === load && tick < loadedAt[slot];
    const isTooNear = (weapon === BAZOOKA || weapon === CLUSTER_BOMB) && distance < EXPLOSIONS.rocket.reachPx;
    const liking =
      (weapon >= STARTING_WEAPONS ? 1.5 : 0) + (weapon === Digger.weapon[bot] ? 0.3 : 0) + random.fraction();
    const worth = liking - (isEmpty || isTooNear ? 4 : 0) - (distance > 1.6 * rangePx[1] ? 2 : 0);
    if (worth > most) [best, most] = [weapon, worth];
  }
  Intent.pick[bot] = best + 1;
}

export function aimAndFire(world: DiggersWorld, bot: number, skill: Skill): void {
  const { Digger, Mind, Intent, Velocity, ground } = world;
  const enemy = Mind.enemy[bot];
  Intent.fire[bot] = 0;
  if (enemy === 0 || Digger.health[enemy] <= 0) return;
  const weapon = Digger.weapon[bot];
  const { speed, gravity, rangePx } = WEAPONS[WEAPON_NAMES[weapon]];
  const [x, y] = [middleX(world, bot), middleY(world, bot)];
  const distance = distanceTo(world, bot, enemy);
  const flightTicks = speed > 0 ? Math.min(distance, rangePx[1]) / speed : 0;
  const dx = middleX(world, enemy) - x + skill.lead * flightTicks * Velocity.x[enemy];
  const dy = middleY(world, enemy) - y + flightTicks * ((skill.lead * Velocity.y[enemy] - gravity * flightTicks) / 2);
  const off = ((atan2Degrees(dy, dx) + Mind.errorDegrees[bot] - Intent.aim[bot] + 900) % 360) - 180;
  Intent.aim[bot] = (Intent.aim[bot] + Math.max(-skill.turnDegrees, Math.min(off, skill.turnDegrees)) + 360) % 360;
  if (Mind.isIdle[bot] || Math.abs(off) > ON_TARGET_DEGREES || distance > rangePx[1]) return;
  const share = BREACH_CLEARANCE_PX / (distance || 1);
  const mayBreach = Mind.seenTicks[bot] === 0 && weapon === BAZOOKA && distance < BREACH_PX;
  const wants = mayBreach ? !ground.raycast(x, y, share * dx, share * dy) : Mind.seenTicks[bot] >= skill.reactionTicks;
  Intent.fire[bot] = Number(wants && world.tick >= Digger.shieldedUntil[enemy]);
}
