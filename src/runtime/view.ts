import type { Container } from 'pixi.js';
import type { GameEvent } from '../ecs/events.ts';
import type { Camera } from '../render/camera/camera.ts';

/**
 * How the game is being shown. The object is live: its values change, and the view is then reset.
 * @example
 * ```ts
 * function createView(world: World, display: Display): View {
 *   const title = new PixelText('Wave 1', { align: 'center' });
 *   return { root: title, draw: () => void title.position.set(display.width / 2, 8) };
 * }
 * ```
 */
export interface Display {
  /** How many device pixels one unit of the field takes. */
  readonly scale: number;
  /**
   * `width` and `height` are the size of the view in the field's units. That is the field's own, unless it is to `fill`
   * its element.
   */
  readonly width: number;
  readonly height: number;
  /** The place in the rules' input that this machine plays. It is 0 offline, and null for someone who watches a match. */
  readonly seat: number | null;
  /** In a match, the name of whoever has each seat: empty if they gave none, and null if it is free. It changes with no reset. */
  readonly names: readonly (string | null)[];
  /** Whether the page has a dark theme. */
  readonly dark: boolean;
  /** Whether the player has asked for less motion. */
  readonly reducedMotion: boolean;
}

/**
 * A Pixi scene that shows a world. It only reads the world, and can be made again from that alone.
 * @example
 * ```ts
 * function createView(world: World): View {
 *   const sprites = SpriteBatch.ofEntities(world, 0xffc857);
 *   return { root: sprites, draw: (_, lag) => void (sprites.lag = lag) };
 * }
 * ```
 */
export interface View {
  /** What is drawn, in the field's units. It is destroyed, with its children, when the view ends. */
  readonly root: Container;
  /** It is updated after each `draw`, and the pointer and the overlay go through it. Its root belongs in `root`, or is it. */
  readonly camera?: Camera;
  /**
   * Is called before each render. `lag` is the part of the last tick that the clock has yet to reach, for
   * interpolation. Return true to get another frame even though no tick runs.
   */
  draw?(nowMs: number, lag: number): unknown;
  /** Is called with each event of the rules, after its tick. A seek has no events. */
  onEvent?(event: GameEvent): void;
  /** In a match, is called with an event that turned out not to happen. A rollback calls nothing else. */
  onCancel?(event: GameEvent): void;
  /** Is called when the world has jumped without events, or the display has changed. Drop any animation here. */
  reset?(): void;
  /** Frees what `root` does not own, such as textures. */
  destroy?(): void;
}
