// Where a player's ticks come from: the controls, a game's own log, or a pilot. A match is one too, in `runtime/online`.
import type { Match } from '../../online/match.ts';
import type { Game } from '../../timeline/game.ts';

export interface TickSource {
  readonly mode: 'play' | 'replay' | 'demo' | 'online';
  readonly game: Game;
  readonly match?: Match;
  /** Whether it has a tick to give without being sent one. */
  hasTick(): boolean;
  tick(): void;
  /** A source that has this keeps its own time. Its `tick` is called once a frame, plays all that is due, and shows the events. */
  lag?(): number;
  /** Stands around each drawing. */
  around?(nowMs: number, draw: () => boolean): boolean;
}

type IsOver = (world: Game['world']) => boolean | undefined;

export function liveSource(game: Game, isOver: IsOver, readInput: (() => unknown) | undefined): TickSource {
  return {
    mode: 'play',
    game,
    hasTick: () => !game.rules.accepts && !isOver(game.world),
    tick: () => game.step(readInput?.()),
  };
}

export function replaySource(game: Game): TickSource {
  return { mode: 'replay', game, hasTick: () => game.tick < game.lastTick, tick: () => game.advance() };
}

export function demoSource(game: Game, isOver: IsOver, pilot: (world: Game['world']) => unknown): TickSource {
  return { mode: 'demo', game, hasTick: () => !isOver(game.world), tick: () => game.step(pilot(game.world)) };
}
