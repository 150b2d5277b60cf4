import { targetOf } from '../ui/dom.ts';

/** A browser that does send the click sends it within this time. */
const NATIVE_CLICK_MS = 400;

/** Browsers make no click of a tap while another finger is down, so a thumb on Fire would disable Pause. This does. */
export function clickWithSecondFinger(surface: HTMLElement, signal: AbortSignal): void {
  /** Each finger that is down, the control that it came down on, and whether it has had company. */
  const fingers = new Map<number, { control: HTMLElement | null; accompanied: boolean }>();
  let clicked: { control: HTMLElement; atMs: number } | null = null;
  const down = (event: PointerEvent): void => {
    const { pointerType, pointerId } = event;
    clicked = null;
    if (pointerType !== 'touch') return;
    fingers.set(pointerId, { control: (targetOf(event) as Element).closest('button, a[href]'), accompanied: false });
    for (const finger of fingers.values()) finger.accompanied ||= fingers.size > 1;
  };
  const up = ({ type, pointerId, clientX, clientY, timeStamp }: PointerEvent): void => {
    const { control, accompanied } = fingers.get(pointerId) ?? {};
    fingers.delete(pointerId);
    if (type !== 'pointerup' || !control || !accompanied) return;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;
    control.click();
    clicked = { control, atMs: timeStamp };
  };
  const dropSecondClick = (event: MouseEvent): void => {
    if (!clicked?.control.contains(targetOf(event) as Node) || event.timeStamp - clicked.atMs > NATIVE_CLICK_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const options = { signal, capture: true };
  surface.addEventListener('pointerdown', down, options);
  surface.addEventListener('click', dropSecondClick, options);
  for (const type of ['pointerup', 'pointercancel'] as const) window.addEventListener(type, up, options);
}
