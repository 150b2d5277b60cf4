import type { GameEvent } from '../ecs/events.ts';
import type { World } from '../ecs/world.ts';
import type { Field } from '../render/fit.ts';
import type { Rules } from '../timeline/rules.ts';
import type { Input } from './input/input.ts';
import type { Speaker } from './sound/speaker.ts';
import type { Display, View } from './view.ts';

/**
 * The members of a `Cartridge`. A player holds its cartridge, so the player's type is passed in and not imported.
 * @ignore
 */
export interface CartridgeMembers<ItsPlayer, W extends World, Options, GameInput, State> {
  /** Names the game to a screen reader. */
  readonly title: string;
  /** What `defineRules` returned. */
  readonly rules: Rules<W, Options, GameInput, State>;
  /** The size of the picture, and how it is fitted into the page. */
  readonly field: Field;
  /** Fetches sheets and sounds. The first view waits for it, and `mount` rejects if it does. It is called on each mount. */
  loadAssets?(): Promise<unknown>;
  /** Makes the picture of a world. It is called again for each new game, replay and resumed save. */
  createView(world: W, display: Display): View;
  /**
   * Is called once, to bind keys, pads and the pointer. A real-time game returns the function that gives each tick's
   * input. A turn-based one calls `player.send` instead.
   */
  createControls(input: Input, player: ItsPlayer): (() => GameInput) | undefined;
  /** Is called with each event of the rules. Without it, the game has no sound and no Mute button. */
  playSound?(event: GameEvent, speaker: Speaker): void;
  /** In a match, events of these types wait until their tick is confirmed, and so are never cancelled. */
  readonly confirmedEvents?: readonly string[];
  /** The clock stops once this returns true. A match ends once that tick is confirmed. */
  isOver?(world: W): boolean;
}
