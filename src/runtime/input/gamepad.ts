import type { Button, PadControl } from './button.ts';
import { D_PAD, PadReading } from './pad-reading.ts';

const STICK_THRESHOLD = 0.4;
const EVERY_SEAT = -1;
const NONE: readonly number[] = [];

/** The buttons that make each control in the standard mapping, and the axis and direction that do. */
const SOURCES: [PadControl, buttons: number[], axis?: number, direction?: number][] = [
  ['left', [D_PAD.left], 0, -1],
  ['right', [D_PAD.right], 0, 1],
  ['up', [D_PAD.up], 1, -1],
  ['down', [D_PAD.down], 1, 1],
  ['action', [0, 1, 2, 3, 5, 7]],
  ['south', [0]],
  ['east', [1]],
  ['west', [2]],
  ['north', [3]],
  ['leftBumper', [4]],
  ['rightBumper', [5]],
  ['leftTrigger', [6]],
  ['rightTrigger', [7]],
  ['select', [8]],
  ['start', [9]],
];

/** Gamepads send no events, so they are polled. */
export class Gamepads {
  /** Each player's pad, as of the last poll. A new pad takes the first free seat, and keeps it while it is connected. */
  readonly seats: (PadReading | undefined)[] = [];
  /** For each control, a bit for each seat at which it is down. */
  private readonly down = SOURCES.map(() => 0);

  /** Unless `takesPresses`, only releases are passed on. */
  poll(buttons: readonly Button[], takesPresses: boolean): void {
    this.seatPads();
    if (this.seats.length === 0) return;
    // A button is both 'action' and a control of its own, and a press that one has taken is spent for the other.
    let spent: readonly number[] = NONE;
    for (let i = 0; i < SOURCES.length; i++) {
      const before = this.down[i];
      const now = this.seatsHolding(SOURCES[i]);
      const control = SOURCES[i][0];
      if (now === before) continue;
      this.down[i] = now;
      let taken = !takesPresses || SOURCES[i][1].some((index) => spent.includes(index));
      for (const button of buttons) {
        const { pad, player, onPress } = button.settings;
        const seats = player === undefined ? EVERY_SEAT : 1 << player;
        if (!pad?.includes(control)) continue;
        if (!(now & seats)) button.release(control);
        if (!(now & seats) || before & seats || taken) continue;
        taken = onPress?.() === true;
        if (taken) spent = SOURCES[i][1];
        else button.press(control);
      }
    }
  }

  private seatPads(): void {
    const { seats } = this;
    const pads = connectedPads();
    for (let seat = 0; seat < seats.length; seat++) {
      const known = seats[seat]?.pad;
      // Another device may have taken the index between two polls.
      const pad = known && pads.find((pad) => pad && pad.index === known.index && pad.id === known.id);
      if (pad) seats[seat]?.update(pad);
      else seats[seat] = undefined;
    }
    for (const pad of pads) {
      if (!pad || seats.some((seated) => seated?.pad === pad)) continue;
      const free = seats.indexOf(undefined);
      seats[free < 0 ? seats.length : free] = new PadReading(pad);
    }
  }

  private seatsHolding([, buttons, axis, direction = 0]: (typeof SOURCES)[number]): number {
    let holding = 0;
    for (let seat = 0; seat < this.seats.length; seat++) {
      const pad = this.seats[seat];
      if (!pad) continue;
      if (axis !== undefined && pad.axis(axis) * direction > STICK_THRESHOLD) holding |= 1 << seat;
      for (const index of buttons) if (pad.isPressed(index)) holding |= 1 << seat;
    }
    return holding;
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
