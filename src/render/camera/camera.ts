import { Container } from 'pixi.js';
import { type CameraHost, listenForGestures } from './gestures.ts';
import { Scroll } from './scroll.ts';
import type { Axis } from './subject.ts';

/** What `new Camera` takes. */
export interface CameraSettings {
  /**
   * The view stays inside this box of the world, and centres it if the box is the smaller. A world will do as the box.
   */
  bounds?: { readonly x?: number; readonly y?: number; readonly width: number; readonly height: number };
  /** How many units of the screen one unit of the world takes at first. It is 1 if left out. */
  zoom?: number;
  /**
   * `minZoom` and `maxZoom` limit gestures and `zoomAbout`. If they are left out, it zooms out until all of `bounds` is
   * in view, and in to 8.
   */
  minZoom?: number;
  maxZoom?: number;
  /** What is followed may move in a box of this size, in the middle of the screen, before the camera does. */
  deadZone?: { readonly width: number; readonly height: number };
  /**
   * The camera makes up about two thirds of its distance in this time. It is 120 if left out, and with 0 it follows at
   * once.
   */
  easeMs?: number;
  /** Lets the player drag, and zoom with the wheel or a pinch. */
  gestures?: boolean;
}

const LEAST_ZOOM = 1 / 8;
const MOST_ZOOM = 8;
/** A longer wait between frames was a rest, and not slowness. */
const LONGEST_FRAME_MS = 50;
/** Easing ends this near to its goal, in the screen's units. */
const ARRIVED = 0.05;
/** Unrelated speeds, so that a shake does not run along a line. */
const SHAKE_RADIANS_PER_MS = { x: 0.083, y: 0.107 };
const SHAKE_PHASES = { x: 0, y: Math.PI / 2 };
const AXES = ['x', 'y'] as const;

/**
 * Decides which part of a world is on the screen, and moves layers to show it. The screen's units are those of the
 * cartridge's `field`. Layers move by whole pixels of the canvas, so pixel art does not shimmer, and in step with the sprite
 * that is followed, so that does not hop.
 * @example
 * ```ts
 * function createView(world: World): View {
 *   const camera = new Camera({ bounds: world, zoom: 2 });
 *   camera.world.addChild(SpriteBatch.ofEntities(world));
 *   return { root: camera.root, camera, draw: () => camera.follow(world.Position.x[entity], world.Position.y[entity]) };
 * }
 * ```
 */
export class Camera {
  /** Holds the layers. Use it as the view's root. Destroying it ends the camera. */
  readonly root = new Container({ sortableChildren: true });
  /** The layer for what is in the world, in the world's units. */
  readonly world: Container;
  /** The layer over everything else, in the screen's units. It neither moves, zooms nor shakes. */
  readonly hud = new Container({ zIndex: Infinity });
  /** They are read at each use, so they may be changed, but for `gestures` and `zoom`. */
  readonly settings: CameraSettings;
  /** `x` and `y` are the point of the world that is in the middle of the screen. */
  x = 0;
  y = 0;
  /** How many units of the screen one unit of the world takes. */
  zoom: number;
  /** `width` and `height` are the size of the screen. The stage sets them once the view has been made. */
  width = 1;
  height = 1;
  /** A drag sets this, and `follow` is ignored until you clear it. */
  free = false;
  /** Whether the player is dragging or pinching. */
  dragging = false;
  /** Stops shaking. A mounted game sets it from the player's preference. */
  reducedMotion = false;
  private readonly layers: { container: Container; shares: Record<Axis, number> }[] = [];
  private readonly goal = { x: 0, y: 0, zoom: Number.NaN, active: false };
  private readonly tremor = { strength: 0, ms: 1, leftMs: 0 };
  private readonly scroll = { x: new Scroll('x'), y: new Scroll('y') };
  /** The canvas's pixels for a unit of the world, when the layers were last placed. */
  private placedScale = 0;
  private pixelsPerUnit = 1;
  private lastMs = Number.NaN;
  private eases = false;

  /** Makes a camera with empty layers. */
  constructor(settings: CameraSettings = {}) {
    this.settings = { ...settings };
    this.zoom = checkZoom(settings.zoom ?? 1);
    this.root.addChild(this.hud);
    this.world = this.layer(1);
  }

  /**
   * Adds a layer that scrolls by a share of the camera's motion. Below 1 it lies behind the world, and above 1 in
   * front.
   */
  layer(across: number, down = across): Container {
    const container = this.root.addChild(new Container({ zIndex: across }));
    this.layers.push({ container, shares: { x: across, y: down } });
    return container;
  }

  /** Eases towards a point, and a zoom if one is given. Call it in every frame for something that moves. */
  follow(x: number, y: number, zoom?: number): void {
    const { goal } = this;
    if (this.free || !Number.isFinite(x + y)) return;
    goal.x = x;
    goal.y = y;
    goal.zoom = zoom === undefined ? Number.NaN : checkZoom(zoom);
    goal.active = true;
  }

  /** Puts a point in the middle at once, as far as the bounds allow. */
  jumpTo(x: number, y: number): void {
    this.goal.active = false;
    this.x = x;
    this.y = y;
  }

  /** Moves the picture by this many units of the screen. */
  panBy(across: number, down: number): void {
    this.jumpTo(this.x - across / this.zoom, this.y - down / this.zoom);
    this.keepInBounds();
  }

  /** Sets the zoom, within its limits, so that what is at this point of the screen stays there. */
  zoomAbout(zoom: number, screenX: number, screenY: number): void {
    const { bounds, maxZoom = MOST_ZOOM } = this.settings;
    const { minZoom = Math.min(bounds ? this.zoomToFit(bounds.width, bounds.height) : LEAST_ZOOM, this.zoom) } =
      this.settings;
    const before = this.toWorld(screenX, screenY);
    this.zoom = Math.max(minZoom, Math.min(checkZoom(zoom), maxZoom));
    const after = this.toWorld(screenX, screenY);
    this.x += before.x - after.x;
    this.y += before.y - after.y;
    this.keepInBounds();
  }

  /** Returns the zoom at which a box of the world just fits the screen. */
  zoomToFit(width: number, height: number): number {
    return Math.min(this.width / width, this.height / height);
  }

  /**
   * Shakes by up to `strength` units of the screen, dying away, and never beyond the bounds. A weaker shake does not cut
   * a stronger one short.
   */
  shake(strength: number, ms = 300): void {
    const { tremor } = this;
    if (ms > 0 && strength >= (tremor.strength * tremor.leftMs) / tremor.ms)
      Object.assign(tremor, { strength, ms, leftMs: ms });
  }

  /**
   * `toWorld` turns a point of the screen into one of the world, and `toScreen` does the reverse. Both leave shaking
   * out, so that an aim stays steady.
   */
  toWorld(screenX: number, screenY: number): { x: number; y: number } {
    return { x: this.x + (screenX - this.middleX) / this.zoom, y: this.y + (screenY - this.middleY) / this.zoom };
  }

  toScreen(x: number, y: number): { x: number; y: number } {
    return { x: this.middleX + (x - this.x) * this.zoom, y: this.middleY + (y - this.y) * this.zoom };
  }

  /** The next update goes straight to what is followed. A mounted game calls it after a seek. */
  skipEasing(): void {
    this.eases = false;
  }

  /** Eases, shakes and places the layers. Returns whether it needs another frame. A mounted game calls it after `draw`. */
  update(nowMs: number): boolean {
    const { tremor } = this;
    const elapsedMs = Math.max(0, Math.min(nowMs - this.lastMs, LONGEST_FRAME_MS)) || 0;
    this.lastMs = nowMs;
    const easing = this.goal.active && this.approach(elapsedMs);
    this.keepInBounds();
    this.scrollWorld(elapsedMs);
    this.eases = true;
    tremor.leftMs = this.reducedMotion ? 0 : Math.max(0, tremor.leftMs - elapsedMs);
    this.placeLayers();
    return easing || tremor.leftMs > 0;
  }

  /** @internal `pixelsPerUnit` is the canvas's. */
  resize(width: number, height: number, pixelsPerUnit: number): void {
    this.width = width;
    this.height = height;
    this.pixelsPerUnit = pixelsPerUnit;
    this.placedScale = 0;
  }

  /** @internal */
  attach(host: CameraHost, signal: AbortSignal): void {
    if (this.settings.gestures) listenForGestures(this, host, signal);
  }

  /** On a whole pixel, or what is followed would jump between the two nearest. */
  private get middleX(): number {
    return Math.floor((this.width * this.pixelsPerUnit) / 2) / this.pixelsPerUnit;
  }

  private get middleY(): number {
    return Math.floor((this.height * this.pixelsPerUnit) / 2) / this.pixelsPerUnit;
  }

  /** Returns whether it has further to go. */
  private approach(elapsedMs: number): boolean {
    const { goal, x, y, zoom } = this;
    const { easeMs = 120, deadZone } = this.settings;
    const share = this.eases && easeMs > 0 ? 1 - Math.exp(-elapsedMs / easeMs) : 1;
    const slackX = this.eases && deadZone ? deadZone.width / 2 / zoom : 0;
    const slackY = this.eases && deadZone ? deadZone.height / 2 / zoom : 0;
    this.zoom = goal.zoom || zoom;
    this.x = Math.max(goal.x - slackX, Math.min(x, goal.x + slackX));
    this.y = Math.max(goal.y - slackY, Math.min(y, goal.y + slackY));
    this.keepInBounds();
    const distance = (Math.abs(this.x - x) + Math.abs(this.y - y)) * zoom + Math.abs(this.zoom / zoom - 1) * this.width;
    if (distance * (1 - share) < ARRIVED) return false;
    this.x = x + (this.x - x) * share;
    this.y = y + (this.y - y) * share;
    this.zoom = zoom * (this.zoom / zoom) ** share;
    return true;
  }

  private keepInBounds(): void {
    const { bounds } = this.settings;
    if (!bounds) return;
    const { zoom, middleX, middleY } = this;
    this.x = confine(this.x - middleX / zoom, this.width / zoom, bounds.x ?? 0, bounds.width) + middleX / zoom;
    this.y = confine(this.y - middleY / zoom, this.height / zoom, bounds.y ?? 0, bounds.height) + middleY / zoom;
  }

  /** How far the world is shifted from the screen's corner, in pixels of the canvas. */
  private exactShift(axis: Axis, zoom: number): number {
    return ((axis === 'x' ? this.middleX : this.middleY) - this[axis] * zoom) * this.pixelsPerUnit;
  }

  private scrollWorld(elapsedMs: number): void {
    const { goal, zoom } = this;
    const scale = zoom * this.pixelsPerUnit;
    for (const axis of AXES) {
      const exactPx = this.exactShift(axis, zoom);
      const hasSprite = this.scroll[axis].follow(exactPx, this.world, goal.active ? goal : this, scale, elapsedMs);
      if (!((goal.active || hasSprite) && this.eases && scale === this.placedScale)) this.scroll[axis].jump(exactPx);
    }
    this.placedScale = scale;
  }

  private placeLayers(): void {
    const { tremor, pixelsPerUnit, width, height } = this;
    const { bounds } = this.settings;
    const swing = (tremor.strength * tremor.leftMs) / tremor.ms;
    // A world that just fits the screen has no room to shake in, so it is enlarged by that much meanwhile.
    const isTight =
      bounds && Math.abs(bounds.width * this.zoom - width) + Math.abs(bounds.height * this.zoom - height) < 1;
    const zoom = isTight ? this.zoom * (1 + (2 * swing) / Math.min(width, height)) : this.zoom;
    for (const axis of AXES) {
      const exactPx = this.exactShift(axis, zoom);
      const restPx = zoom === this.zoom ? this.scroll[axis].px : Math.round(exactPx);
      const swingPx = Math.round(
        swing * pixelsPerUnit * Math.sin(tremor.leftMs * SHAKE_RADIANS_PER_MS[axis] + SHAKE_PHASES[axis]),
      );
      const keptPx = this.keepShift(axis, zoom, restPx);
      // Against an edge it swings the other way, so that it is as strong there.
      const isFree = this.keepShift(axis, zoom, keptPx + swingPx) === keptPx + swingPx;
      const shakenPx = this.keepShift(axis, zoom, keptPx + (isFree ? swingPx : -swingPx));
      for (const { container, shares } of this.layers) {
        const px = shares[axis] === 1 ? shakenPx : Math.round((exactPx + shakenPx - keptPx) * shares[axis]);
        container.scale[axis] = zoom;
        container[axis] = px / pixelsPerUnit;
      }
    }
  }

  /** The nearest shift at which the world covers the screen, or lies wholly on it if the world is the smaller. */
  private keepShift(axis: Axis, zoom: number, px: number): number {
    const { bounds } = this.settings;
    if (!bounds) return px;
    const side = axis === 'x' ? 'width' : 'height';
    const atStart = -(bounds[axis] ?? 0) * zoom * this.pixelsPerUnit;
    const atEnd = atStart + (this[side] - bounds[side] * zoom) * this.pixelsPerUnit;
    return Math.max(Math.round(Math.min(atStart, atEnd)), Math.min(px, Math.round(Math.max(atStart, atEnd))));
  }
}

/** Where a stretch must start to lie within another, or to be centred on it if it is the longer. */
function confine(start: number, size: number, boundStart: number, boundSize: number): number {
  if (size >= boundSize) return boundStart + (boundSize - size) / 2;
  return Math.max(boundStart, Math.min(start, boundStart + boundSize - size));
}

function checkZoom(zoom: number): number {
  if (zoom > 0 && zoom < Infinity) return zoom;
  throw new RangeError(`A camera's zoom must be a number above 0, not ${zoom}.`);
}
