/** A direction is the d-pad or the left stick. 'action' is any face button, or the right bumper or trigger. */
export type PadControl =
  | ('left' | 'right' | 'up' | 'down')
  | ('action' | 'south' | 'east' | 'west' | 'north')
  | ('leftBumper' | 'rightBumper' | 'leftTrigger' | 'rightTrigger' | 'select' | 'start');

export interface ButtonSettings {
  /** `KeyboardEvent.code`s, which name a key's position whatever the layout. */
  keys?: readonly string[];
  /**
   * Lower-case letters, wherever the layout puts them: for shortcuts that are named by their initial. A layout without
   * Latin letters has them at their QWERTY places. A letter that has moved onto one of another button's `keys` gives way.
   */
  letters?: readonly string[];
  pad?: readonly PadControl[];
  /** Whose gamepad, from 0, in the order in which they were connected. Anyone's if left out. */
  player?: number;
  /** Called at once on a press. Returning true keeps the press from the buttons that were made later. */
  onPress?: (event?: KeyboardEvent) => unknown;
  /** Whether a held key calls `onPress` again as it repeats. */
  repeats?: boolean;
}

/** One thing that a player can hold, by any number of keys, pads and fingers. */
export class Button {
  /** Whether it counts as held in this tick. A tap between two ticks counts for one. */
  held = false;
  /** @internal */
  readonly settings: ButtonSettings;
  private readonly holders = new Set<unknown>();
  private tapped = false;

  constructor(settings: ButtonSettings) {
    this.settings = settings;
  }

  /** For controls of your own, such as on a touch screen. `holder` is anything that tells one finger from another. */
  press(holder: unknown): void {
    if (this.holders.size === 0) this.tapped = true;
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
    this.tapped = false;
  }

  /** @internal Once before each tick. */
  sample(): void {
    // Let go and pressed again since the last tick: the rules must see it up once, or the second press is lost.
    if (this.tapped && this.held) {
      this.held = false;
      return;
    }
    this.held = this.tapped || this.holders.size > 0;
    this.tapped = false;
  }
}
