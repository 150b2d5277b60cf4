import type { Container } from 'pixi.js';
import type { GameEvent } from '../ecs/events.ts';
import type { World } from '../ecs/world.ts';
import type { Field } from '../render/fit.ts';
import type { Rules } from '../timeline/rules.ts';
import type { Input } from './input/input.ts';
import type { Player } from './player.ts';
import type { Speaker } from './speaker.ts';

/** How the game is being shown. The object is live: its values change, and the view is then reset. */
export interface Display {
  /** Device pixels for each unit of the field. */
  readonly scale: number;
  readonly dark: boolean;
  readonly reducedMotion: boolean;
}

/** A picture of a world. It only reads, and can be made again from the world alone. */
export interface View {
  /** In the field's units. It is destroyed, with its children, when the view ends. */
  readonly root: Container;
  /**
   * Called before each render. `lag` is the part of the last tick that the clock has yet to reach, for interpolation.
   * Return true to get another frame even though no tick runs.
   */
  draw?(nowMs: number, lag: number): unknown;
  onEvent?(event: GameEvent): void;
  /** The world jumped without events, or the display changed. */
  reset?(): void;
  /** Frees what `root` does not own, such as textures. */
  destroy?(): void;
}

/** Rules, and all that it takes to play them in a page. */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Cartridge` must admit every game's options and input
export interface Cartridge<W extends World = any, Options = any, GameInput = any, State = any> {
  readonly title: string;
  readonly rules: Rules<W, Options, GameInput, State>;
  readonly field: Field;
  createView(world: W, display: Display): View;
  /** A real-time game returns the function that reads each tick's input. A turn-based one calls `player.send`. */
  createControls(input: Input, player: Player<W, Options, GameInput, State>): (() => GameInput) | undefined;
  playSound?(event: GameEvent, speaker: Speaker): void;
  /** The clock stops once this is true. */
  isOver?(world: W): boolean;
}

/** Returns its argument, with the types worked out from its rules. */
export function defineCartridge<W extends World, Options, GameInput, State>(
  cartridge: Cartridge<W, Options, GameInput, State>,
): Cartridge<W, Options, GameInput, State> {
  return cartridge;
}
