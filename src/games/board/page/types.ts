import type { Player } from 'bulwark-engine/runtime';
import type { Host } from '../../host/index.ts';
import type { Board, BoardState, BoardWorld, Move } from '../board.ts';

export type Cell = readonly [row: number, col: number];

/** Either 2048, as the shared page sees it. */
export type BoardHost = Host<
  Player<
    BoardWorld,
    { easy?: boolean; board?: Board },
    { move?: Move; select?: Cell; keepGoing?: boolean },
    BoardState & { selected?: Cell | null }
  >
>;

/** What differs between the two games in how they are explained. Cells are counted along the rows, from 0. */
export interface BoardGuide {
  /** The caption while there is nothing else to say. */
  help(): string;
  selectedCell?(): number | undefined;
  /** Selects a cell's tile for a hint, without a tick. */
  pointAt?(cell: number): void;
}
