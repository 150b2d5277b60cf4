import type { Input } from './input.ts';
import { D_PAD } from './pad-reading.ts';

/** What {@link addStick} takes. */
export interface StickSettings {
  /** Which stick of a gamepad moves it. The left one includes the d-pad. */
  pad?: 'left' | 'right';
  /** Whose gamepad moves it, counting from 0. If it is left out, anyone's does. */
  player?: number;
  /** The `KeyboardEvent.code`s that push it up, left, down and right, in the order of W A S D. */
  keys?: readonly [up: string, left: string, down: string, right: string];
}

/**
 * A direction and a strength, as of this tick.
 * @see {@link addStick}
 */
export interface Stick {
  /** `x` and `y` are each from -1 to 1, with y downwards, and never longer than 1 together. */
  readonly x: number;
  readonly y: number;
  /** Pushes it, for controls of your own. It stays pushed until it is given 0, 0. */
  push(x: number, y: number): void;
}

/** A stick at rest is seldom quite in the middle. */
const DEAD_ZONE = 0.15;
const FIRST_AXES = { left: 0, right: 2 };

/**
 * Makes an analogue stick that is moved by a gamepad, by four keys or by {@link addTouchStick}. A gamepad's stick has a
 * dead zone of 0.15. It lasts until the game is unmounted.
 * @example
 * ```ts
 * const stick = addStick(input, { pad: 'left', keys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'] });
 * const readInput = () => ({ run: Math.round(100 * stick.x), jump: stick.y < -0.5 });
 * ```
 */
export function addStick(input: Input, { pad, player, keys }: StickSettings = {}): Stick {
  const [up, left, down, right] = [0, 1, 2, 3].map((i) => input.button({ keys: keys && [keys[i]] }));
  const pushed = { x: 0, y: 0 };
  const stick = { x: 0, y: 0, push: (x: number, y: number) => void Object.assign(pushed, { x, y }) };
  const gamepads = pad ? input.usePads() : [];
  input.beforeTick(() => {
    let x = pushed.x + +right.held - +left.held;
    let y = pushed.y + +down.held - +up.held;
    for (let seat = 0; pad && input.hearsPads && seat < gamepads.length; seat++) {
      const gamepad = gamepads[seat];
      if (!gamepad || (player ?? seat) !== seat) continue;
      const across = gamepad.axis(FIRST_AXES[pad]);
      const along = gamepad.axis(FIRST_AXES[pad] + 1);
      const length = Math.sqrt(across * across + along * along);
      // It starts from 0 at the edge of the dead zone, so that gentle pushes are not lost.
      const gain = length > DEAD_ZONE ? (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
      x += across * gain + (pad === 'left' ? +gamepad.isPressed(D_PAD.right) - +gamepad.isPressed(D_PAD.left) : 0);
      y += along * gain + (pad === 'left' ? +gamepad.isPressed(D_PAD.down) - +gamepad.isPressed(D_PAD.up) : 0);
    }
    const excess = Math.max(1, Math.sqrt(x * x + y * y));
    stick.x = x / excess;
    stick.y = y / excess;
  });
  return stick;
}
