import type { Stage } from '../../render/stage.ts';
import { isDialogOpen } from '../dialog.ts';
import { isControl } from '../dom.ts';
import { Button, type ButtonSettings } from './button.ts';
import { Gamepads } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import { clickWithSecondFinger } from './second-finger.ts';

export interface Pointer {
  phase: 'down' | 'move' | 'up' | 'cancel';
  /** In the field's units. It may lie outside the field. */
  x: number;
  y: number;
  event: PointerEvent;
}

/** How often pads are read while no tick does it, as on a pause. */
const IDLE_POLL_MS = 50;

/** What a cartridge makes its controls from. Everything here ends when the game is unmounted. */
export class Input {
  /** Aborts on unmount: pass it to listeners of your own. */
  readonly signal: AbortSignal;
  /** @internal The whole page, or the game's element. */
  readonly surface: HTMLElement;
  private readonly stage: Stage;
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

  button(settings: ButtonSettings): Button {
    const button = new Button(settings);
    this.buttons.push(button);
    if (settings.pad) this.padTimer ??= setInterval(() => this.pollPads(), IDLE_POLL_MS);
    return button;
  }

  /** Follows each press of a finger or the main mouse button until it ends. `anywhere` takes those beside the field too. */
  onPointer(listener: (pointer: Pointer) => void, { anywhere = false } = {}): void {
    const { signal, stage } = this;
    const active = new Set<number>();
    const report = (phase: Pointer['phase'], event: PointerEvent): void => {
      if (!active.has(event.pointerId)) return;
      if (phase === 'up' || phase === 'cancel') active.delete(event.pointerId);
      listener({ phase, ...stage.toField(event), event });
    };
    const down = (event: PointerEvent): void => {
      if (event.button !== 0 || event.defaultPrevented || isControl(event.target)) return;
      active.add(event.pointerId);
      report('down', event);
    };
    (anywhere ? this.surface : stage.element).addEventListener('pointerdown', down, { signal });
    for (const phase of ['move', 'up', 'cancel'] as const) {
      window.addEventListener(`pointer${phase}`, (event) => report(phase, event), { signal });
    }
  }

  /** Moves the focus from any control to the game, and into its frame if the page is embedded in another. */
  takeKeys(): void {
    window.focus();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.surface.focus({ preventScroll: true });
  }

  /** @internal Once before each tick. */
  sample(): void {
    if (this.padTimer) this.pollPads();
    for (const button of this.buttons) button.sample();
  }

  /** @internal So that what was tapped during a pause does not act after it. */
  forgetTaps(): void {
    for (const button of this.buttons) button.forgetTap();
  }

  private pollPads(): void {
    // With two games on a page, the pad goes where the keys go.
    const listening = this.surface === document.documentElement || this.surface.contains(document.activeElement);
    if (listening && !document.hidden) this.pads.poll(this.buttons, document.hasFocus() && !isDialogOpen());
  }
}
