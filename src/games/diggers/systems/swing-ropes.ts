import { cosDegrees, despawn, jointPath, jointsOn, sinDegrees, tieRope, vectorLength } from 'bulwark-engine';
import { fling } from '../harm.ts';
import { AIMED_ROPE, NO_ROPE } from '../input.ts';
import { ROPE } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY, seatOf } from '../world.ts';

/** A rope that is this much shorter than its way is caught, and reeling it further would only store up a jerk. */
const MOST_STRETCH_PX = 8;

/** A rope holds for as long as its button does. While it has nothing to hold on to, it keeps trying. */
export function swingRopes(world: DiggersWorld): void {
  const { Digger, Intent, Velocity, Walker } = world;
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
    reel(world, digger, rope);
  }
}

/** Unless it is let out, a rope takes up its own slack, so that it always pulls. */
function reel(world: DiggersWorld, digger: number, rope: number): void {
  const { Digger, Joint } = world;
  const climb = world.Intent.climb[digger];
  const path = jointPath(world, rope);
  let wayPx = 0;
  for (let i = 1; i < path.length; i++) wayPx += vectorLength(path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]);
  const isReeling = climb < 0 || Joint.length[rope] > Digger.ropeGoalPx[digger];
  const taut = Math.min(Joint.length[rope], wayPx + 1);
  const shorter = isReeling ? Math.max(taut - ROPE.reelSpeed, wayPx - MOST_STRETCH_PX) : taut;
  const length = climb > 0 ? Joint.length[rope] + ROPE.reelSpeed : Math.min(shorter, taut);
  Joint.length[rope] = Math.max(ROPE.leastPx, Math.min(length, ROPE.reachPx));
  if (climb > 0) Digger.ropeGoalPx[digger] = Joint.length[rope];
}

/** Where a hook that is thrown at this angle would bite. */
function findHold(world: DiggersWorld, digger: number, degrees: number): { x: number; y: number } | undefined {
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
  const [x, y] = [middleX(world, digger), middleY(world, digger)];
  const floorY = world.ground.raycast(x, y, 0, ROPE.reachPx)?.pixelY ?? y + ROPE.reachPx;
  Digger.ropeGoalPx[digger] = Math.min(ROPE.slackShare * Joint.length[rope], floorY - hold.y - ROPE.clearancePx);
  Digger.isJumping[digger] = 0;
  // From the floor, a swing would begin with a long drag.
  if (world.Walker.grounded[digger] && hold.y < y)
    fling(world, digger, (ROPE.yankSpeed * (hold.x - x)) / Joint.length[rope], -ROPE.yankSpeed);
  world.events.emit('hooked', hold.x, hold.y, seatOf(world, digger));
}
