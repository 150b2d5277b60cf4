/** A direction is the d-pad or the left stick. 'action' is any face button, or the right bumper or trigger. */
export type PadControl =
  | ('left' | 'right' | 'up' | 'down')
  | ('action' | 'south' | 'east' | 'west' | 'north')
  | ('leftBumper' | 'rightBumper' | 'leftTrigger' | 'rightTrigger' | 'select' | 'start');

/** What `input.button` takes. */
export interface ButtonSettings {
  /** Values of `KeyboardEvent.code`, such as `'KeyW'`, which name a key's position whatever the layout. */
  keys?: readonly string[];
  /**
   * Lower-case letters, wherever the layout puts them: for shortcuts that are named by their initial. A layout without
   * Latin letters has them at their QWERTY places. A letter that has moved onto one of another button's `keys` gives way.
   */
  letters?: readonly string[];
  /** The controls of a gamepad that hold it. */
  pad?: readonly PadControl[];
  /**
   * Whose gamepad holds it, counting from 0 in the order in which they were connected. If it is left out, anyone's
   * does.
   */
  player?: number;
  /**
   * Is called at once on a press of a key or a pad. Returning true keeps the press from the buttons that were made
   * later.
   */
  onPress?: (event?: KeyboardEvent) => unknown;
  /** Whether a held key calls `onPress` again as it repeats. */
  repeats?: boolean;
}

/**
 * One thing that a player can hold, by any number of keys, pads and fingers. `input.button` makes one.
 * @see {@link Input}
 */
export class Button {
  /**
   * Whether it counts as held in this tick. Give it to a `'button'` field and to a `'press'` alike. Each tap counts for at
   * least one tick, with a tick of rest before the next, however quickly they come.
   */
  held = false;
  /** @internal The holder whose tap begins in this tick, if one does. */
  tapper: unknown;
  /** @internal */
  readonly settings: ButtonSettings;
  private readonly holders = new Set<unknown>();
  /** Who made each tap that no tick has seen yet. */
  private readonly taps: unknown[] = [];

  /** @internal */
  constructor(settings: ButtonSettings) {
    this.settings = settings;
  }

  /**
   * `press` holds it and `release` lets it go, for controls of your own. `holder` is anything that tells one finger
   * from another.
   */
  press(holder: unknown): void {
    if (this.holders.size === 0) this.taps.push(holder);
    this.holders.add(holder);
  }

  release(holder: unknown): void {
    this.holders.delete(holder);
  }

  /** @internal */
  reset(): void {
    this.holders.clear();
    this.forgetTap();
  }

  /** @internal */
  forgetTap(): void {
    this.taps.length = 0;
  }

  /** @internal Once before each tick. */
  sample(): void {
    // Let go and pressed again since the last tick: the rules must see it up once, or the second press is lost.
    const isTapped = this.taps.length > 0;
    this.held = isTapped ? !this.held : this.holders.size > 0;
    this.tapper = this.held ? this.taps.shift() : undefined;
  }
}
