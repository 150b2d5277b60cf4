import { jointsOn } from 'bulwark-engine';
import { isWet } from '../materials.ts';
import { DIGGER, GRAVITY, ROPE, SWIM } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY, seatOf } from '../world.ts';

/** The shares of a jump with which a digger leaves the top of its shaft, and that a landing must have to be heard. */
const HOP_SHARE = 0.8;
const THUD_SPEED = 3.5;

export function runAndJump(world: DiggersWorld): void {
  const { Digger, Intent, Walker, Velocity, ground, tick } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    const [run, climb] = [Intent.run[digger], Intent.climb[digger]];
    const [x, y] = [middleX(world, digger), middleY(world, digger)];
    const around = ground.materialAt(x, y + 2);
    const isSwimming = isWet(around) || around === 'lava';
    if (isSwimming && !Digger.isSwimming[digger] && Velocity.y[digger] > THUD_SPEED)
      world.events.emit('splashed', x, y);
    if (Walker.impact[digger] > THUD_SPEED) world.events.emit('landed', seatOf(world, digger));
    Digger.isSwimming[digger] = Number(isSwimming);
    if (Walker.grounded[digger] && Velocity.y[digger] >= 0) {
      Digger.mayJumpUntil[digger] = tick + DIGGER.edgeTicks;
      Digger.isFlung[digger] = Digger.isJumping[digger] = 0;
    }
    if (Intent.jump[digger]) Digger.wantsJumpUntil[digger] = tick + DIGGER.landingTicks;

    if (tick < Digger.digsUntil[digger]) burrow(world, digger);
    else if (isSwimming) swim(world, digger, ground.materialAt(x, y - 4) === null);
    else {
      const isHanging = !Walker.grounded[digger] && jointsOn(world, digger).length > 0;
      Walker.pace[digger] = run * (isHanging ? ROPE.pumpPace : DIGGER.pace);
      if (run === 0 && !Digger.isFlung[digger]) Velocity.x[digger] *= 1 - DIGGER.airDrag;
      if (tick < Digger.wantsJumpUntil[digger] && tick < Digger.mayJumpUntil[digger]) jump(world, digger, 1);
      else if (Digger.isJumping[digger] && climb >= 0 && Velocity.y[digger] < 0) Velocity.y[digger] += DIGGER.jumpCut;
    }
  }
}

function jump(world: DiggersWorld, digger: number, share: number): void {
  const { Digger, Velocity } = world;
  Velocity.y[digger] = Math.min(Velocity.y[digger], -share * DIGGER.jumpSpeed);
  Digger.wantsJumpUntil[digger] = Digger.mayJumpUntil[digger] = 0;
  Digger.isJumping[digger] = 1;
  world.events.emit('jumped', seatOf(world, digger));
}

/** It holds on to the walls of its shaft as it digs upwards, and hops out at the top. */
function burrow(world: DiggersWorld, digger: number): void {
  const { Digger, Intent, Walker, Velocity, tick } = world;
  const pace = Digger.digPace[digger];
  Velocity.x[digger] = Walker.pace[digger] = pace * Intent.run[digger];
  if (Intent.climb[digger] === 0) return;
  Velocity.y[digger] = pace * Intent.climb[digger] - GRAVITY;
  if (Intent.climb[digger] < 0 && tick + 1 === Digger.digsUntil[digger]) jump(world, digger, HOP_SHARE);
}

function swim(world: DiggersWorld, digger: number, isAtSurface: boolean): void {
  const { Digger, Intent, Walker, Velocity } = world;
  Walker.pace[digger] = SWIM.pace * Intent.run[digger];
  Velocity.x[digger] *= 1 - SWIM.drag / 2;
  Velocity.y[digger] = Velocity.y[digger] * (1 - SWIM.drag) - SWIM.lift + SWIM.stroke * Intent.climb[digger];
  Digger.isFlung[digger] = 0;
  if (isAtSurface && Intent.climb[digger] < 0 && Velocity.y[digger] > -DIGGER.jumpSpeed / 2) jump(world, digger, 1);
}
