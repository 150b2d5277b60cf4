import { isFleetActive } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const NOTES = 4;
/** The tempo is the first whose number of aliens the fleet has. */
const LEAST_ALIENS = [50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1];
const TICKS_BETWEEN_NOTES = [52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5];

/** Emits the march's notes. They keep a clock of their own, and only roughly follow the aliens' steps. */
export function beatMarch(world: InvadersWorld): void {
  const { beat, fleet } = world;
  if (!isFleetActive(world) || --beat.waitTicks > 0) return;
  let tempo = 0;
  while (fleet.count < LEAST_ALIENS[tempo]) tempo++;
  beat.waitTicks = TICKS_BETWEEN_NOTES[tempo];
  world.events.emit('notePlayed', beat.note, beat.waitTicks);
  beat.note = (beat.note + 1) % NOTES;
}
