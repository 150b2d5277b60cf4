// Sticks and buttons on the screen, for thumbs.
import { adoptStyles, el } from '../ui/dom.ts';
import type { Button } from './button.ts';
import type { Input } from './input.ts';
import type { Stick } from './stick.ts';

/** What {@link addTouchStick} and {@link addTouchButtons} take. */
export interface TouchSettings {
  /**
   * Lays it over that bottom corner of the field, where it shows on a touch screen only. If this is left out, the
   * element is yours to place and to style.
   */
  side?: 'left' | 'right';
  /** Is called as a finger comes down on it. Returning true keeps that finger from the game. */
  onPress?: () => unknown;
}

const STYLES = `
@layer bulwark {
  .bulwark-touch { position: absolute; bottom: 16px; display: none; gap: 10px; color: #fff; font: 700 16px var(--_font); }
  @media (any-pointer: coarse) { .bulwark-touch { display: flex; } }
  .bulwark-touch > *, .bulwark-touch.bulwark-stick { border-radius: 50%; background: #0005; box-shadow: 0 0 0 2px #fff8; }
  .bulwark-touch > * { display: grid; place-content: center; width: 60px; height: 60px; }
  .bulwark-touch > .held { background: #fff6; }
  .bulwark-touch.bulwark-stick { padding: 30px; }
}`;
/** A stick is at its limit when the thumb is this share of the way to its edge. */
const FULL_PUSH = 0.7;

/**
 * Makes a row of buttons on the screen, each from a label and the {@link Button} that it holds, and returns the row's
 * element. A thumb may slide from one to the next. One that is down has the class `held`.
 * @example
 * ```ts
 * const fire = input.button({ keys: ['Space'] });
 * addTouchButtons(input, [['Fire', fire]], { side: 'right' });
 * ```
 */
export function addTouchButtons(
  input: Input,
  buttons: readonly (readonly [label: string, button: Button])[],
  settings: TouchSettings = {},
): HTMLElement {
  const faces = buttons.map(([label]) => el('div', {}, label));
  const fingers = new Map<number, number>();
  return addControl(input, faces, settings, (finger, at) => {
    const under = at ? Math.max(0, Math.min(Math.floor(((at.x + 1) / 2) * faces.length), faces.length - 1)) : -1;
    if (at) fingers.set(finger, under);
    else fingers.delete(finger);
    buttons.forEach(([, button], i) => {
      if (i === under) button.press(finger);
      else button.release(finger);
      faces[i].classList.toggle('held', [...fingers.values()].includes(i));
    });
  });
}

/**
 * Makes a round pad on the screen that pushes a stick, and returns its element, whose one child is the knob. A thumb on
 * it is neither the pointer nor a drag of the camera.
 * @example
 * ```ts
 * const stick = addStick(input, { pad: 'left' });
 * addTouchStick(input, stick, { side: 'left' });
 * ```
 */
export function addTouchStick(input: Input, stick: Stick, settings: TouchSettings = {}): HTMLElement {
  const knob = el('div');
  const element = addControl(input, [knob], settings, (_, at) => {
    const { x, y } = at ?? { x: 0, y: 0 };
    const limit = Math.max(FULL_PUSH, Math.hypot(x, y));
    stick.push(x / limit, y / limit);
    knob.style.translate = `${(50 * x) / limit}% ${(50 * y) / limit}%`;
    knob.classList.toggle('held', at !== null);
  });
  element.classList.add('bulwark-stick');
  return element;
}

/** `hold` is told where each finger is, from -1 to 1 across the element, and null when it lifts. */
function addControl(
  { stage, signal }: Input,
  children: HTMLElement[],
  { side, onPress }: TouchSettings,
  hold: (finger: number, at: { x: number; y: number } | null) => void,
): HTMLElement {
  const element = el('div', { 'aria-hidden': 'true' }, ...children);
  const down = new Set<number>();
  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!down.has(pointerId)) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    hold(pointerId, { x: (2 * (clientX - left)) / width - 1, y: (2 * (clientY - top)) / height - 1 });
  };
  const press = (event: PointerEvent): void => {
    // The game's own pointer controls, and the camera, leave a prevented press alone.
    event.preventDefault();
    if (onPress?.() === true) return;
    down.add(event.pointerId);
    element.setPointerCapture(event.pointerId);
    move(event);
  };
  const lift = ({ pointerId }: PointerEvent): unknown => down.delete(pointerId) && hold(pointerId, null);
  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) element.addEventListener(type, lift, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', () => element.remove());
  if (!side) return element;
  adoptStyles(STYLES, signal, stage.element);
  element.className = 'bulwark-touch';
  element.style[side] = '16px';
  // Over the picture, and under the veil of a pause, so that a tap there resumes.
  stage.element.insertBefore(element, stage.element.querySelector('.bulwark-veil'));
  return element;
}
