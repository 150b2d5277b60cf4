// Between our sheets and Pixi's own.
import { CanvasSource, Spritesheet, type SpritesheetData, Texture } from 'pixi.js';
import { readAtlas } from '../sheets/atlas-json.ts';
import { cutPages } from '../sheets/atlas-sheet.ts';
import type { Sheet, SheetSettings } from '../sheets/sheet.ts';
import { canvasOf, createContext2d } from './backend/context-2d.ts';

/**
 * Makes a sheet from one that Pixi's `Assets` has loaded, in any format that the browser decodes. Its pixels are the
 * browser's, so masks that must replay elsewhere should come from {@link loadSheet}.
 * @example
 * ```ts
 * import { Assets } from 'pixi.js';
 *
 * const town = fromSpritesheet(await Assets.load('town.json'));
 * ```
 */
export function fromSpritesheet(spritesheet: Spritesheet, settings: SheetSettings = {}): Sheet {
  const { textureSource, data, resolution, linkedSheets } = spritesheet;
  const { name = data.meta.image ?? 'sheet' } = settings;
  const pages = [spritesheet, ...linkedSheets];
  const images = pages.map(({ textureSource: { pixelWidth, pixelHeight, resource } }) => {
    const context = createContext2d(pixelWidth, pixelHeight);
    context.drawImage(resource, 0, 0);
    return context.getImageData(0, 0, pixelWidth, pixelHeight);
  });
  const defaults = { scale: resolution, smooth: textureSource.scaleMode === 'linear' };
  const atlases = pages.flatMap(({ data }) => readAtlas(data, name));
  return cutPages(images, atlases, { ...defaults, ...settings, name });
}

/**
 * Makes a Pixi spritesheet with a texture for each frame, by its name, for Pixi's own sprites. Call its `destroy(true)`
 * when you are done.
 * @example
 * ```ts
 * import { Sprite } from 'pixi.js';
 *
 * const { textures } = toSpritesheet(sheet);
 * camera.hud.addChild(new Sprite(textures.heart));
 * ```
 */
export function toSpritesheet({ image, frames, scale, smooth }: Sheet): Spritesheet {
  const data: SpritesheetData = { frames: {}, meta: { scale } };
  for (const frame of frames) {
    data.frames[frame.name] = {
      frame: { x: frame.x, y: frame.y, w: frame.width, h: frame.height },
      rotated: frame.rotated,
      sourceSize: { w: frame.fullWidth, h: frame.fullHeight },
      spriteSourceSize: { x: frame.offsetX, y: frame.offsetY },
      anchor: { x: frame.anchorX, y: frame.anchorY },
    };
  }
  const source = new CanvasSource({
    resource: canvasOf(image),
    scaleMode: smooth ? 'linear' : 'nearest',
    resolution: scale,
  });
  const spritesheet = new Spritesheet(new Texture({ source }), data);
  spritesheet.parseSync();
  return spritesheet;
}
