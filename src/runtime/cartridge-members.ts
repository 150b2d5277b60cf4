import type { GameEvent } from '../ecs/events.ts';
import type { World } from '../ecs/world.ts';
import type { Field } from '../render/fit.ts';
import type { Rules } from '../timeline/rules.ts';
import type { Input } from './input/input.ts';
import type { Speaker } from './speaker.ts';
import type { Display, View } from './view.ts';

/** The members of a `Cartridge`. A player holds its cartridge, so the player's type is passed in and not imported. */
export interface CartridgeMembers<ItsPlayer, W extends World, Options, GameInput, State> {
  readonly title: string;
  readonly rules: Rules<W, Options, GameInput, State>;
  readonly field: Field;
  createView(world: W, display: Display): View;
  /** A real-time game returns the function that reads each tick's input. A turn-based one calls `player.send`. */
  createControls(input: Input, player: ItsPlayer): (() => GameInput) | undefined;
  playSound?(event: GameEvent, speaker: Speaker): void;
  /** The clock stops once this is true. */
  isOver?(world: W): boolean;
}
