import { SAUCER_Y } from '../field.ts';
import { FRAME } from '../masks.ts';
import { kindInTurn, SQUIGGLY } from '../projectiles.ts';
import {
  removeSaucer,
  SAUCER_AWAY,
  SAUCER_EXPLODING,
  SAUCER_FLYING,
  SAUCER_PX_PER_TURN,
  SAUCER_SCORED,
  scoreSaucer,
} from '../saucer.ts';
import { spawnSprite } from '../sprites.ts';
import { DYING, FIGHTING } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const PERIOD_TICKS = 1536;
/** The timer runs while the fleet's reference is between these heights. */
const TIMER_TOP_Y = 129;
const TIMER_BOTTOM_Y = 248;
const LEAST_ALIENS = 8;
const LEFT_ENTRY_X = 15;
const RIGHT_ENTRY_X = 194;
const LEFT_EXIT_X = 12;
const RIGHT_EXIT_X = 195;
const HIT_TO_POINTS_TICKS = 23;
const HIT_TO_GONE_TICKS = 95;

/** The saucer enters and moves on the squiggly bomb's turn, and only while that bomb is idle. */
export function flySaucer(world: InvadersWorld): void {
  const { saucer, play, tick } = world;
  if (world.settings.range) return;
  const inPlay = play.stage === FIGHTING || play.stage === DYING;
  const inTurn = kindInTurn(world) === SQUIGGLY;
  if (inPlay) runTimer(world);
  if (saucer.stage === SAUCER_AWAY) {
    const mayEnter = inPlay && inTurn && !world.bombs[SQUIGGLY].entity && world.fleet.count >= LEAST_ALIENS;
    if (saucer.due && mayEnter) enter(world);
  } else if (saucer.stage === SAUCER_FLYING) {
    if (inTurn) advance(world);
  } else if (saucer.stage === SAUCER_EXPLODING) {
    if (tick >= saucer.hitTick + HIT_TO_POINTS_TICKS) scoreSaucer(world);
  } else if (saucer.stage === SAUCER_SCORED && tick >= saucer.hitTick + HIT_TO_GONE_TICKS) {
    removeSaucer(world);
  }
}

function runTimer({ saucer, fleet }: InvadersWorld): void {
  if (fleet.refY < TIMER_TOP_Y || fleet.refY > TIMER_BOTTOM_Y) return;
  if (saucer.timerTicks === PERIOD_TICKS) {
    saucer.due = true;
    saucer.timerTicks = 0;
  }
  saucer.timerTicks++;
}

function enter(world: InvadersWorld): void {
  const { saucer } = world;
  saucer.stage = SAUCER_FLYING;
  saucer.x = saucer.heading > 0 ? LEFT_ENTRY_X : RIGHT_ENTRY_X;
  saucer.entity = spawnSprite(world, FRAME.saucer, saucer.x, SAUCER_Y, world.Solid);
  world.events.emit('saucerEntered', saucer.heading);
}

function advance(world: InvadersWorld): void {
  const { saucer } = world;
  saucer.x += saucer.heading * SAUCER_PX_PER_TURN;
  world.Position.x[saucer.entity] = saucer.x;
  world.events.emit('saucerMoved', saucer.x);
  if (saucer.x < LEFT_EXIT_X || saucer.x > RIGHT_EXIT_X) removeSaucer(world);
}
