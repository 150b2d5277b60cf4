import type { Container } from 'pixi.js';
import type { GameEvent } from '../ecs/events.ts';
import type { Camera } from '../render/camera/camera.ts';

/** How the game is being shown. The object is live: its values change, and the view is then reset. */
export interface Display {
  /** Device pixels for each unit of the field. */
  readonly scale: number;
  /** The size of the view in the field's units: the field's own, unless that is to `fill` its element. */
  readonly width: number;
  readonly height: number;
  readonly dark: boolean;
  readonly reducedMotion: boolean;
}

/** A picture of a world. It only reads, and can be made again from the world alone. */
export interface View {
  /** In the field's units. It is destroyed, with its children, when the view ends. */
  readonly root: Container;
  /** It is updated after each `draw`, and the pointer and the overlay go through it. Its root belongs in `root`, or is it. */
  readonly camera?: Camera;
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
