import { defineInput } from 'bulwark-engine';
import { SEATS, WEAPON_NAMES } from './tuning.ts';

/** The values of the field `rope`: let go, held along the aim, or held up and ahead. */
export const [NO_ROPE, AIMED_ROPE, ROPE_AHEAD] = [0, 1, 2];

export const pad = defineInput({
  players: SEATS,
  fields: {
    here: 'seated',
    ready: 'press',
    run: [-1, 1],
    /** Up is -1. It jumps higher, swims, reels the rope and digs. */
    climb: [-1, 1],
    jump: 'press',
    /** In degrees clockwise from the right. */
    aim: [0, 359],
    fire: 'button',
    rope: [0, 2],
    next: 'press',
    /** One more than the weapon to take in hand. */
    pick: [0, WEAPON_NAMES.length],
  },
});
