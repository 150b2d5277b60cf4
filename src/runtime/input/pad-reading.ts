// One gamepad, read in the places of the Gamepad specification's standard mapping, whether or not it has that mapping.

export const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
/** An axis that lies further out is pushed, or is no stick: triggers, pedals and throttles rest at an end. */
const CENTRED = 0.5;
/** Without the mapping, only the face buttons, the shoulders, select and start are commonly in their places. */
const COMMON_BUTTONS = 10;
/** As Linux lists the axes of most pads: a stick, a trigger, a stick, a trigger, and the d-pad. */
const LINUX_RIGHT_STICK = [3, 4];
const LINUX_BUTTONS: Record<number, [axis: number, direction: number] | undefined> = {
  6: [2, 1],
  7: [5, 1],
  [D_PAD.left]: [6, -1],
  [D_PAD.right]: [6, 1],
  [D_PAD.up]: [7, -1],
  [D_PAD.down]: [7, 1],
};

/** Of a pad without the mapping it leaves out whatever could be something else, so that an untouched pad does nothing. */
export class PadReading {
  pad: Gamepad;
  private readonly isMapped: boolean;
  private readonly isLinuxLayout: boolean;
  /** Where each of the four standard axes is. One that is missing reads as 0. */
  private readonly places: (number | undefined)[] = [undefined, undefined];

  constructor(pad: Gamepad) {
    const { axes } = pad;
    this.pad = pad;
    this.isMapped = pad.mapping !== '';
    this.isLinuxLayout =
      !this.isMapped && axes[2] < -CENTRED && axes[5] < -CENTRED && this.areCentred(LINUX_RIGHT_STICK);
    // Some browsers give a trigger as 0 until it is first pulled, so among more than four axes a 0 proves nothing.
    if (this.isMapped || (axes.length === 4 && this.areCentred([2, 3]))) this.places.push(2, 3);
    else if (this.isLinuxLayout) this.places.push(...LINUX_RIGHT_STICK);
    this.update(pad);
  }

  /** Some browsers give a new object on each poll. */
  update(pad: Gamepad): void {
    this.pad = pad;
    // A push of the first stick may be what made the browser show the pad, so it counts once it has been let go.
    for (let axis = 0; axis < 2; axis++)
      if (this.isMapped || Math.abs(pad.axes[axis]) < CENTRED) this.places[axis] = axis;
  }

  axis(index: number): number {
    const place = this.places[index];
    return place === undefined ? 0 : (this.pad.axes[place] ?? 0);
  }

  isPressed(index: number): boolean {
    const { axes, buttons } = this.pad;
    const source = this.isLinuxLayout ? LINUX_BUTTONS[index] : undefined;
    if (source) return axes[source[0]] * source[1] > CENTRED;
    return (this.isMapped || index < COMMON_BUTTONS) && buttons[index]?.pressed === true;
  }

  private areCentred(places: number[]): boolean {
    return places.every((place) => Math.abs(this.pad.axes[place]) < CENTRED);
  }
}
