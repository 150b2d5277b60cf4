import { wheelPixels } from '../../render/camera/wheel.ts';
import { isControl, targetOf } from '../ui/dom.ts';
import type { Button } from './button.ts';
import type { Input } from './input.ts';

/**
 * The mouse, or a finger on the field, as of this tick. Its numbers are fractions, so pass them through the input's
 * `fit`. However quick a press is, its first tick has the place where it went down, and its last the place where it
 * came up.
 * @see {@link addPointer}
 */
export interface PointerState {
  /**
   * `x` and `y` are its place in the world, through the view's camera. They change when the camera moves under a
   * pointer that is still.
   */
  readonly x: number;
  readonly y: number;
  /** `screenX` and `screenY` are its place in the field's units. It starts in the middle, and may lie outside. */
  readonly screenX: number;
  readonly screenY: number;
  /** Whether it is over the field. A finger is so only while it is down. */
  readonly inside: boolean;
  /**
   * How many notches the wheel has turned since the last tick, positive towards the player. A touchpad gives fractions.
   */
  readonly wheel: number;
  /** `left`, `right` and `middle` are the buttons of a mouse. A finger or a pen is `left`. */
  readonly left: Button;
  readonly right: Button;
  readonly middle: Button;
}

const NOTCH_PX = 100;

interface Place {
  x: number;
  y: number;
}

/** One press of one button. It is that button's holder, so it waits with the tap until a tick takes it. */
class Stroke {
  readonly from: Place;
  to: Place | undefined;

  constructor(from: Place) {
    this.from = from;
  }
}

/**
 * Follows the pointer until the game is unmounted, and keeps the browser's menu off the field. With `wheel`, it also
 * takes the wheel, which then does not scroll the page.
 * @example
 * ```ts
 * const pointer = addPointer(input);
 * const pad = defineInput({ fields: { x: [0, 639], fire: 'press' } });
 * const readInput = () => pad.fit({ x: pointer.x, fire: pointer.left.held });
 * ```
 */
export function addPointer(input: Input, { wheel = false } = {}): PointerState {
  const { stage, signal } = input;
  // In the order of the bits of `PointerEvent.buttons`.
  const buttons = [input.button({}), input.button({}), input.button({})];
  const [left, right, middle] = buttons;
  const [x, y] = [stage.width / 2, stage.height / 2];
  const pointer = { x, y, screenX: x, screenY: y, inside: false, wheel: 0, left, right, middle };
  /** The pointer that is down on the field. It need not be the first finger, which may be on an on-screen stick. */
  let pressedId: number | undefined;
  let notches = 0;
  let latest: Place = { x, y };
  let lastSampled = latest;
  /** For each button, the stroke that is down now, and the one that the ticks have got to. */
  const down: (Stroke | undefined)[] = [];
  const sampled: (Stroke | undefined)[] = [];

  const follow = (event: PointerEvent): void => {
    const { pointerId } = event;
    if (event.type === 'pointerdown' && !event.defaultPrevented && !isControl(targetOf(event))) pressedId ??= pointerId;
    const hovers = pressedId === undefined && event.pointerType !== 'touch';
    if (pointerId !== pressedId && !hovers) return;
    if (event.buttons === 0 || stage.camera?.dragging) pressedId = undefined;
    // The browser gives a cancelled pointer no place.
    if (event.type !== 'pointercancel') latest = stage.toField(event);
    ({ x: pointer.screenX, y: pointer.screenY } = latest);
    // A second button comes as a move, and not as a press.
    for (const [bit, button] of buttons.entries()) {
      const stroke = down[bit];
      if (pressedId !== undefined && event.buttons & (1 << bit)) {
        down[bit] ??= new Stroke(latest);
        button.press(down[bit]);
      } else if (stroke) {
        if (!stage.camera?.dragging) stroke.to = latest;
        button.release(stroke);
        down[bit] = undefined;
      }
    }
  };
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    notches += wheelPixels(event) / NOTCH_PX;
  };
  stage.element.addEventListener('pointerdown', follow, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, follow, { signal });
  for (const type of ['pointerenter', 'pointerleave']) {
    stage.element.addEventListener(type, () => Object.assign(pointer, { inside: type === 'pointerenter' }), { signal });
  }
  stage.element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  if (wheel) stage.element.addEventListener('wheel', turn, { signal, passive: false });

  const placeOfTick = (): Place => {
    let place = latest;
    for (let bit = 0; bit < buttons.length; bit++) {
      const button = buttons[bit];
      const end = sampled[bit]?.to;
      if (button.tapper instanceof Stroke) {
        sampled[bit] = button.tapper;
        place = button.tapper.from;
      } else if (!button.held) {
        sampled[bit] = undefined;
        // A drag that came up after the last tick is held for one more, or its end would be lost.
        button.held = end !== undefined && (end.x !== lastSampled.x || end.y !== lastSampled.y);
        if (end && button.held) place = end;
      }
    }
    return place;
  };
  const forget = (): void => {
    notches = 0;
    sampled.length = 0;
  };
  input.beforeTick(() => {
    lastSampled = placeOfTick();
    ({ x: pointer.screenX, y: pointer.screenY } = lastSampled);
    const inWorld = stage.camera?.toWorld(pointer.screenX, pointer.screenY);
    pointer.x = inWorld?.x ?? pointer.screenX;
    pointer.y = inWorld?.y ?? pointer.screenY;
    pointer.wheel = notches;
    notches = 0;
  }, forget);
  return pointer;
}
