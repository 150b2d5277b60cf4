import { atan2Degrees } from 'bulwark-engine';
import { WEAPON_NAMES, WEAPONS } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY } from '../world.ts';

/**
 * Turns an aim to the nearest enemy in sight within `coneDegrees` of it, for thumbs and keys, which are coarser than a
 * mouse. It allows for a shot's fall, and leaves leading the target to the player.
 */
export function assistAim(world: DiggersWorld, digger: number, degrees: number, coneDegrees: number): number {
  const { speed, gravity, rangePx } = WEAPONS[WEAPON_NAMES[world.Digger.weapon[digger]]];
  const [x, y] = [middleX(world, digger), middleY(world, digger)];
  let [best, nearest] = [degrees, 1.3 * rangePx[1]];
  for (const other of world.diggers) {
    if (other === digger || world.Digger.health[other] <= 0) continue;
    const [dx, dy] = [middleX(world, other) - x, middleY(world, other) - y];
    const distance = Math.hypot(dx, dy);
    const toward = atan2Degrees(dy - (speed > 0 ? (gravity * (distance / speed) ** 2) / 2 : 0), dx);
    const isInCone = Math.abs(((toward - degrees + 540) % 360) - 180) <= coneDegrees;
    if (distance < nearest && isInCone && !world.ground.raycast(x, y, dx, dy)) [best, nearest] = [toward, distance];
  }
  return best;
}
