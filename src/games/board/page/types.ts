import type { Player } from 'bulwark-engine/runtime';
import type { Host } from '../../../app/game-page/host.ts';
import type { BoardState, BoardWorld, Move } from '../board.ts';

export type Cell = readonly [row: number, col: number];

/** Either 2048, as the shared page sees it. */
export type BoardHost = Host<
  Player<
    BoardWorld,
    { easy?: boolean },
    { move?: Move; select?: Cell; keepGoing?: boolean },
    BoardState & { selected?: Cell | null }
  >
>;
