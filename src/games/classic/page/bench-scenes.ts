import { defineScene, type Scene } from 'bulwark-engine/devtools';
import { LOST, MOVES } from '../../board/board.ts';
import type { ClassicWorld } from '../rules.ts';
import { cartridge } from './cartridge.ts';

/** A very fast player, who leaves the tiles just time to slide. */
const FRAMES_PER_MOVE = 8;

export const scenes: Scene[] = [
  defineScene({
    id: '2048',
    name: '2048',
    cartridge: { ...cartridge, isOver: (world: ClassicWorld) => world.play.phase === LOST },
    options: { seed: 1 },
    pilot: (_, random, frame) => (frame % FRAMES_PER_MOVE === 0 ? { move: MOVES[random.below(MOVES.length)] } : null),
  }),
];
