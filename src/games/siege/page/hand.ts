// What the player is pointing at and about to do. The controls write it, and the view and the tray show it. It is no part of the game.
import type { ToolName } from '../tuning.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

export interface Hand {
  /** In the world. */
  x: number;
  y: number;
  /** Whether the marks are shown: not for a demonstration or a replay, or a finger that is up. */
  isShown: boolean;
  /** The tool that the next press uses, in place of dropping a tile. */
  tool: ToolName | undefined;
  /** The tile that is being carried, or 0. */
  tile: number;
  /** What the player last used, which decides the words of the lessons. */
  device: Device;
}

export function emptyHand(): Hand {
  return { x: 0, y: 0, isShown: false, tool: undefined, tile: 0, device: 'mouse' };
}
