import { cosDegrees, sinDegrees, vectorLength } from 'bulwark-engine';
import { explode } from '../harm.ts';
import { CLUSTER, EXPLOSIONS } from '../tuning.ts';
import { type DiggersWorld, GRENADE_MASK, middleX, middleY, SHOT_MASK } from '../world.ts';

const FAN_DEGREES = 130;
const LEAST_HEARD_SPEED = 1.5;

/** A grenade bursts into bomblets when its fuse ends, or when it meets an enemy. */
export function burnFuses(world: DiggersWorld): void {
  const { grenades, Digger, Bouncer, random } = world;
  for (let index = grenades.count - 1; index >= 0; index--) {
    const [x, y, owner] = [grenades.x[index] + 2, grenades.y[index] + 2, grenades.owner[index]];
    const isWhole = grenades.frame[index] === GRENADE_MASK;
    const isMet = (digger: number): boolean =>
      digger !== owner &&
      Digger.health[digger] > 0 &&
      vectorLength(middleX(world, digger) - x, middleY(world, digger) - y) < CLUSTER.triggerPx;
    if (isWhole && Bouncer.impact[grenades.first + index] > LEAST_HEARD_SPEED) world.events.emit('bounced', x, y);
    if (--grenades.fuse[index] > 0 && !(isWhole && world.diggers.some(isMet))) continue;
    grenades.release(index);
    explode(world, x, y, isWhole ? EXPLOSIONS.grenade : EXPLOSIONS.bomblet, owner, 'cluster');
    for (let i = 0; isWhole && i < CLUSTER.bomblets && !grenades.isFull; i++) {
      const degrees = FAN_DEGREES * ((i + random.fraction()) / CLUSTER.bomblets - 0.5) - 90;
      const [speedX, speedY] = [CLUSTER.speed * cosDegrees(degrees), CLUSTER.speed * sinDegrees(degrees)];
      const bomblet = grenades.emit(x - 1, y - 1, speedX, speedY, SHOT_MASK);
      grenades.owner[bomblet] = owner;
      grenades.fuse[bomblet] = CLUSTER.fuseTicks + random.below(CLUSTER.fuseTicks);
    }
  }
}
