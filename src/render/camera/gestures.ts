// Drag, wheel and pinch, for a camera.
import type { PointData } from 'pixi.js';
import { wheelPixels } from './wheel.ts';

interface Press {
  down: PointerEvent;
  target: Element;
  at: PointData;
}

/** What gestures need of a stage. */
export interface CameraHost {
  readonly element: HTMLElement;
  readonly onRedraw: (() => void) | null;
  toField(event: { clientX: number; clientY: number }): PointData;
}

interface Steerable {
  readonly zoom: number;
  free: boolean;
  dragging: boolean;
  panBy(across: number, down: number): void;
  zoomAbout(zoom: number, screenX: number, screenY: number): void;
}

/** A press that moves less than this is a tap, and is left to the game. */
const DRAG_FROM_CSS_PX = 6;
/** A notch of the wheel is about 100 pixels, and zooms by about a fifth. */
const ZOOM_PER_WHEEL_PX = 0.002;
/** Browsers report a pinch on a touchpad as a wheel with Control, in far smaller steps. */
const TOUCHPAD_GAIN = 5;
const MOST_WHEEL_PX = 200;

/**
 * A press whose `pointerdown` was prevented belongs to whoever did that, until a free one beside it on the same element
 * makes a pinch of it. An element with `data-camera-drags` lets the camera have its presses all the same.
 */
export function listenForGestures(camera: Steerable, host: CameraHost, signal: AbortSignal): void {
  const { element } = host;
  const presses = new Map<number, Press>();

  const move = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const all = [...presses.values()];
    const own = all.filter(({ target }) => all.some((each) => each.target === target && isFree(each)));
    if (!own.includes(press)) {
      press.at = host.toField(event);
      return;
    }
    const travelPx = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    if (!camera.dragging && own.length < 2 && travelPx < DRAG_FROM_CSS_PX) return;
    const [from, to] = [press.at, host.toField(event)];
    const other = own.find((each) => each !== press)?.at;
    press.at = to;
    camera.dragging = camera.free = true;
    const share = other ? 0.5 : 1;
    camera.panBy((to.x - from.x) * share, (to.y - from.y) * share);
    const spread = other ? distance(to, other) / distance(from, other) : 0;
    if (other && spread > 0 && spread < Infinity) {
      camera.zoomAbout(camera.zoom * spread, (to.x + other.x) / 2, (to.y + other.y) / 2);
    }
    host.onRedraw?.();
  };
  const press = (event: PointerEvent): void => {
    if (event.button <= 1)
      presses.set(event.pointerId, { down: event, target: event.target as Element, at: host.toField(event) });
  };
  const release = ({ pointerId }: PointerEvent): void => {
    presses.delete(pointerId);
    camera.dragging &&= [...presses.values()].some(isFree);
  };
  const wheel = (event: WheelEvent): void => {
    const { x, y } = host.toField(event);
    const pixels = wheelPixels(event) * (event.ctrlKey ? TOUCHPAD_GAIN : 1);
    event.preventDefault();
    camera.zoomAbout(
      camera.zoom * Math.exp(-Math.max(-MOST_WHEEL_PX, Math.min(pixels, MOST_WHEEL_PX)) * ZOOM_PER_WHEEL_PX),
      x,
      y,
    );
    host.onRedraw?.();
  };

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  // Before the game's own listeners, which then see that a drag has begun.
  window.addEventListener('pointermove', move, { signal, capture: true });
  for (const type of ['pointerup', 'pointercancel'] as const) window.addEventListener(type, release, { signal });
  const { touchAction } = element.style;
  element.style.touchAction = 'none';
  signal.addEventListener('abort', () => Object.assign(element.style, { touchAction }));
}

function isFree({ down, target }: Press): boolean {
  return !down.defaultPrevented || target.hasAttribute('data-camera-drags');
}

function distance(a: PointData, b: PointData): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
