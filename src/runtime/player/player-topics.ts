import type { GameEvent } from '../../ecs/events.ts';

/** What `player.on` can listen for, and the value that each listener gets. */
export interface PlayerTopics {
  /** An event of the shown game. */
  event: GameEvent;
  /** An event of a match that was heard, and turned out not to happen. Its sound has been stopped. */
  cancel: GameEvent;
  /** The shown game has ticked or jumped, or the player's state has changed. At most once a frame while it runs. */
  change: undefined;
  /** How much of a long seek is done, from 0 to 1. There is no `change` and no drawing until it has arrived. */
  seeking: number;
  /** A debugger moved or slowed the player's own game. */
  timeTravel: undefined;
  /** A system or a view threw, and the game has been paused. */
  error: unknown;
}
