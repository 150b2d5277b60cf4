import type { Game } from '../timeline/game.ts';
import type { Desync } from './desync.ts';
import type { MatchEvent } from './heard-events.ts';

/** One player's share of what `game.step` takes. */
export type SeatInputOf<Input> = Input extends readonly (infer Each)[] ? Each : Input;

/** A match is `'connecting'` only until `hostMatch` or `joinMatch` gives it to you. Once it has `'ended'`, that is final. */
export type MatchStatus = 'connecting' | 'playing' | 'reconnecting' | 'ended';

/** Someone who has a seat. */
export interface MatchSeat {
  /** The name that they gave, which may be empty. Show it as text, never as HTML. */
  readonly name: string;
  /** False while their seat is being kept for them. */
  readonly isConnected: boolean;
}

/** What a match tells its listeners. */
export interface MatchTopics {
  /** Each of the rules' events, once, however often its tick is played. */
  event: MatchEvent;
  /** An event that was heard, and turned out not to happen. */
  cancel: MatchEvent;
  /** This machine had parted from the others, and is being put right. */
  desync: Desync;
  /** The match goes on in a new game, after a desync or a long absence. A view must be made for its world. */
  game: Game;
  /** The new `status`. */
  status: MatchStatus;
  /** The new `seats`. */
  seats: (MatchSeat | null)[];
  /**
   * The game is about to go back by this many ticks. At `rewound` it is at the same tick again, so a view can see how far
   * each sprite was put right. These two listeners must only read.
   */
  rewinding: number;
  rewound: undefined;
}

/** How a match is doing. The counts run from its start, so take two and subtract for a rate. */
export interface MatchStats {
  /** The round trip to the relay, in milliseconds. */
  readonly pingMs: number;
  /** How many ticks this player's input waits before it is played. */
  readonly delay: number;
  /** How many of the game's ticks are guesses. */
  readonly depth: number;
  /** What one tick costs on this machine, in milliseconds. */
  readonly tickMs: number;
  /** There have been so many `rollbacks`, which went back by `rollbackTicks` and took `rollbackMs` in all. */
  readonly rollbacks: number;
  readonly rollbackTicks: number;
  readonly rollbackMs: number;
  /** In how many frames the game had to wait for the relay. */
  readonly stalls: number;
  /** `bytesSent` and `bytesReceived` count the messages, without the WebSocket's own framing. */
  readonly bytesSent: number;
  readonly bytesReceived: number;
}
