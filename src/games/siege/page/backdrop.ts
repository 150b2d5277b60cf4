import type { RgbaImage } from 'bulwark-engine';
import type { Camera } from 'bulwark-engine/render';
import { CanvasSource, Color, Container, type DestroyOptions, Sprite, Texture } from 'pixi.js';
import { RIDGE_NEAR, SCORCHED_EARTH } from '../../../../assets/siege/palette.ts';
import { GROUND } from '../materials.ts';
import { FIELD } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';
import { art } from './art.ts';

const ENLARGEMENT = 2;
/** The top of each layer, and the share of the camera's motion that it follows. */
const LAYERS = { sky: { y: 0, across: 0.3 }, far: { y: 326, across: 0.5 }, near: { y: 372, across: 0.72 } };
/** The whole field on an upright phone leaves this much to fill below it. */
const UNDERWORLD_PX = 4000;
/** A crater shallower than this shows the view, and not the dark. */
const DARK_FROM_PX = 10;

function contextOf(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { alpha });
  if (!context) throw new Error(`The browser would not make a ${width}x${height} canvas.`);
  return context;
}

function canvasOf({ width, height, data }: RgbaImage): HTMLCanvasElement {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  return context.canvas;
}

/** The sky, the ridges, and the dark behind caves. They are laid into one picture when the camera pans, and not in each frame. */
export class Backdrop extends Container {
  private readonly surface: Int16Array;
  private readonly context = contextOf(FIELD.width / ENLARGEMENT, FIELD.height / ENLARGEMENT, false);
  private readonly texture = new Texture({
    source: new CanvasSource({ resource: this.context.canvas, scaleMode: 'nearest' }),
  });
  private readonly layers = Object.entries(LAYERS).map(([name, layer]) => ({
    ...layer,
    picture: canvasOf(art().backdrops[name as keyof typeof LAYERS]),
  }));
  private shownLeft = Number.NaN;

  constructor({ firstSurface }: SiegeWorld) {
    super();
    this.surface = firstSurface;
    const { width, height } = FIELD;
    this.addChild(
      new Sprite({ texture: this.texture, scale: ENLARGEMENT }),
      new Sprite({ texture: Texture.WHITE, tint: GROUND.rock.color, y: height - 1, width, height: UNDERWORLD_PX }),
    );
  }

  follow(camera: Camera): void {
    const { context, surface } = this;
    const { width, height } = context.canvas;
    const left = Math.max(Math.round(camera.toWorld(0, 0).x / ENLARGEMENT), 0);
    if (left === this.shownLeft) return;
    this.shownLeft = left;
    for (const { picture, y, across } of this.layers) {
      const shift = Math.round(left * (1 - across));
      for (let x = (shift % picture.width) - picture.width; x < width; x += picture.width)
        context.drawImage(picture, x, y / ENLARGEMENT);
    }
    const footY = LAYERS.near.y / ENLARGEMENT + art().backdrops.near.height;
    context.fillStyle = new Color(RIDGE_NEAR).toHex();
    context.fillRect(0, footY, width, height);
    context.fillStyle = new Color(SCORCHED_EARTH).toHex();
    for (let x = 0; x < width; x++)
      context.fillRect(x, Math.floor((surface[x * ENLARGEMENT] + DARK_FROM_PX) / ENLARGEMENT), 1, height);
    this.texture.source.update();
  }

  override destroy(options?: DestroyOptions): void {
    super.destroy(options);
    this.texture.destroy(true);
  }
}
