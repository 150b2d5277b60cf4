import type { Stage } from '../../render/stage.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { focusedIn, isControl, targetOf } from '../ui/dom.ts';
import { Button, type ButtonSettings } from './button.ts';
import { Gamepads } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import type { PadReading } from './pad-reading.ts';
import { clickWithSecondFinger } from './second-finger.ts';

/** One moment of a press, as `input.onPointer` reports it. */
export interface Pointer {
  /** What has just happened to the press. */
  phase: 'down' | 'move' | 'up' | 'cancel';
  /**
   * `x` and `y` are its place in the world, through the view's camera. Without one, they are the same as on the screen.
   */
  x: number;
  y: number;
  /** `screenX` and `screenY` are its place in the field's units. It may lie outside the field. */
  screenX: number;
  screenY: number;
  /** The browser's event. Its `preventDefault` keeps the press from the camera. */
  event: PointerEvent;
}

/** How often pads are read while no tick does it, as on a pause. */
const IDLE_POLL_MS = 50;

/**
 * What a cartridge makes its controls from. Everything that is made from it ends when the game is unmounted.
 *
 * The engine keeps some keys for itself: F3 and the backquote; M if there is sound; P and Escape while a clock runs,
 * unless `mount` is given another `pause`; and Space and Enter during a pause.
 * @example
 * ```ts
 * function createControls(input: Input) {
 *   const fire = input.button({ keys: ['KeyX'], pad: ['south'] });
 *   return () => ({ fire: fire.held });
 * }
 * ```
 */
export class Input {
  /** Aborts on unmount. Pass it to listeners of your own. */
  readonly signal: AbortSignal;
  /** @internal The whole page, or the game's element. */
  readonly surface: HTMLElement;
  /** @internal */
  readonly stage: Stage;
  /** @internal Whether the gamepads were this game's at the last poll. */
  hearsPads = false;
  private readonly samplers: { sample(): void; forget?(): void }[] = [];
  private readonly buttons: Button[] = [];
  private readonly pads = new Gamepads();
  private padTimer: ReturnType<typeof setInterval> | undefined;

  /** @internal */
  constructor(surface: HTMLElement, stage: Stage, signal: AbortSignal) {
    this.surface = surface;
    this.stage = stage;
    this.signal = signal;
    listenToKeys(surface, this.buttons, signal);
    clickWithSecondFinger(surface, signal);
    const releaseAll = (): void => {
      for (const button of this.buttons) button.reset();
    };
    window.addEventListener('blur', releaseAll, { signal });
    document.addEventListener('visibilitychange', releaseAll, { signal });
    signal.addEventListener('abort', () => clearInterval(this.padTimer));
  }

  /** Makes a button that these keys and gamepad controls hold. */
  button(settings: ButtonSettings): Button {
    const button = new Button(settings);
    this.buttons.push(button);
    if (settings.pad) this.usePads();
    return button;
  }

  /**
   * Follows each press of a finger or the main mouse button until it ends, or is cancelled by becoming a drag of the
   * camera. `anywhere` takes those beside the field too.
   */
  onPointer(listener: (pointer: Pointer) => void, { anywhere = false } = {}): void {
    const { signal, stage } = this;
    const active = new Set<number>();
    const report = (phase: Pointer['phase'], event: PointerEvent): void => {
      if (!active.has(event.pointerId)) return;
      if (phase === 'up' || phase === 'cancel') active.delete(event.pointerId);
      const { x: screenX, y: screenY } = stage.toField(event);
      listener({ phase, ...stage.toWorld(event), screenX, screenY, event });
    };
    const down = (event: PointerEvent): void => {
      if (event.button !== 0 || event.defaultPrevented || isControl(targetOf(event))) return;
      active.add(event.pointerId);
      report('down', event);
    };
    (anywhere ? this.surface : stage.element).addEventListener('pointerdown', down, { signal });
    for (const phase of ['move', 'up', 'cancel'] as const) {
      window.addEventListener(`pointer${phase}`, (event) => report(stage.camera?.dragging ? 'cancel' : phase, event), {
        signal,
      });
    }
  }

  /** Moves the focus from any control to the game, and into its frame if the page is embedded in another. */
  takeKeys(): void {
    window.focus();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.surface.focus({ preventScroll: true });
  }

  /** @internal Starts polling gamepads, and returns the live list of each player's. */
  usePads(): readonly (PadReading | undefined)[] {
    this.padTimer ??= setInterval(() => this.pollPads(), IDLE_POLL_MS);
    return this.pads.seats;
  }

  /** @internal `sample` runs after the buttons are read, and `forget` when their taps are dropped. */
  beforeTick(sample: () => void, forget?: () => void): void {
    this.samplers.push({ sample, forget });
  }

  /** @internal Once before each tick. */
  sample(): void {
    if (this.padTimer) this.pollPads();
    for (const button of this.buttons) button.sample();
    for (const { sample } of this.samplers) sample();
  }

  /** @internal So that what was tapped during a pause does not act after it. */
  forgetTaps(): void {
    for (const button of this.buttons) button.forgetTap();
    for (const { forget } of this.samplers) forget?.();
  }

  private pollPads(): void {
    // With two games on a page, the pad goes where the keys go.
    const listening = this.surface === document.documentElement || focusedIn(this.surface) !== null;
    this.hearsPads = listening && !document.hidden && document.hasFocus() && !isDialogOpen();
    if (listening && !document.hidden) this.pads.poll(this.buttons, this.hearsPads);
  }
}
