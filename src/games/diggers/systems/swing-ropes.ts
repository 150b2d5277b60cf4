import { cosDegrees, despawn, jointsOn, sinDegrees, tieRope } from 'bulwark-engine';
import { AIMED_ROPE, NO_ROPE } from '../input.ts';
import { ROPE } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY, seatOf } from '../world.ts';

/** A rope that is this much shorter than its way is caught, and reeling it further would only store up a jerk. */
const MOST_STRAIN = 350;

/** A rope holds for as long as its button does. While it has nothing to hold on to, it keeps trying. */
export function swingRopes(world: DiggersWorld): void {
  const { Digger, Intent, Joint, Velocity, Walker } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    const rope = jointsOn(world, digger)[0];
    if (!rope) {
      if (Intent.rope[digger] !== NO_ROPE && world.tick >= Digger.digsUntil[digger]) throwHook(world, digger);
      continue;
    }
    Digger.isFlung[digger] = 1;
    if (Intent.rope[digger] === NO_ROPE) {
      despawn(world, rope);
      if (!Walker.grounded[digger]) Velocity.y[digger] -= ROPE.letGoLift;
      continue;
    }
    const climb = Intent.climb[digger];
    const reel = climb || (Joint.length[rope] > Digger.ropeGoalPx[digger] ? -1 : 0);
    if (reel < 0 && Joint.strain[rope] > MOST_STRAIN) continue;
    Joint.length[rope] = Math.max(ROPE.leastPx, Math.min(Joint.length[rope] + reel * ROPE.reelSpeed, ROPE.reachPx));
    if (climb > 0) Digger.ropeGoalPx[digger] = Joint.length[rope];
  }
}

/** Where a hook that is thrown at this angle would bite. It changes nothing, so a view may call it. */
export function findHold(world: DiggersWorld, digger: number, degrees: number): { x: number; y: number } | undefined {
  const { ground } = world;
  const [x, y] = [middleX(world, digger), middleY(world, digger)];
  for (const beside of ROPE.forgivenDegrees) {
    const [dx, dy] = [cosDegrees(degrees + beside), sinDegrees(degrees + beside)];
    const hit = ground.raycast(x, y, ROPE.reachPx * dx, ROPE.reachPx * dy);
    if (hit?.material && hit.material !== 'sand') return { x: hit.pixelX, y: hit.pixelY };
  }
  return undefined;
}

function throwHook(world: DiggersWorld, digger: number): void {
  const { Intent, Digger, Joint } = world;
  const ahead = ROPE.aheadDegrees * Intent.run[digger] - 90;
  const hold = findHold(world, digger, Intent.rope[digger] === AIMED_ROPE ? Intent.aim[digger] : ahead);
  if (!hold) return;
  const rope = tieRope(world, hold, { entity: digger });
  Digger.ropeGoalPx[digger] = ROPE.slackShare * Joint.length[rope];
  Digger.isJumping[digger] = 0;
  world.events.emit('hooked', hold.x, hold.y, seatOf(world, digger));
}
