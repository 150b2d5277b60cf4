import type { Button, PadControl } from './button.ts';

const STICK_THRESHOLD = 0.4;

const anyPressed = (pad: Gamepad, ...indexes: number[]): boolean => indexes.some((i) => pad.buttons[i]?.pressed);

/** By the Gamepad specification's standard mapping. Most other pads agree on the first stick and the first buttons. */
const READERS: [PadControl, (pad: Gamepad) => boolean][] = [
  ['left', (pad) => anyPressed(pad, 14) || pad.axes[0] < -STICK_THRESHOLD],
  ['right', (pad) => anyPressed(pad, 15) || pad.axes[0] > STICK_THRESHOLD],
  ['up', (pad) => anyPressed(pad, 12) || pad.axes[1] < -STICK_THRESHOLD],
  ['down', (pad) => anyPressed(pad, 13) || pad.axes[1] > STICK_THRESHOLD],
  ['action', (pad) => anyPressed(pad, 0, 1, 2, 3, 5, 7)],
  ['start', (pad) => anyPressed(pad, 9)],
];

/** Gamepads send no events, so they are polled. All pads act as one. */
export class Gamepads {
  private readonly down = new Set<PadControl>();

  /** Unless `takesPresses`, only releases are passed on. */
  poll(buttons: readonly Button[], takesPresses: boolean): void {
    const pads = connectedPads();
    if (this.down.size === 0 && !pads.some(Boolean)) return;
    for (const [control, read] of READERS) {
      const isDown = pads.some((pad) => pad && read(pad));
      if (isDown === this.down.has(control)) continue;
      if (isDown) this.down.add(control);
      else this.down.delete(control);
      for (const button of buttons) {
        if (!button.settings.pad?.includes(control)) continue;
        if (!isDown) button.release(control);
        else if (!takesPresses || button.settings.onPress?.() === true) break;
        else button.press(control);
      }
    }
  }
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Missing outside a secure context, and refused where a permissions policy forbids it.
    return [];
  }
}
