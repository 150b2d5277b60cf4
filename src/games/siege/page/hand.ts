// What the player is pointing at and about to do. The controls write it, and the view and the tray show it. It is no part of the game.
import type { ToolName } from '../tuning.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** A place that a lesson points at, and the tool to use there if it is not for a tile. */
export interface Ring {
  x: number;
  y: number;
  tool?: ToolName;
}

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
  ring: Ring | undefined;
}

export function emptyHand(): Hand {
  return { x: 0, y: 0, isShown: false, tool: undefined, tile: 0, device: 'mouse', ring: undefined };
}

/** Whether the hand is the cursor of the keys or the gamepad, and not a pointer. */
export function isCursor(hand: Hand): hand is Hand & { device: 'keys' | 'pad' } {
  return hand.device === 'keys' || hand.device === 'pad';
}

/** The ring, while the tool that it is for is in the hand. */
export function aimedRing({ ring, tool }: Hand): Ring | undefined {
  return tool && ring?.tool === tool ? ring : undefined;
}
