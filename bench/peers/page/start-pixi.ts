import { autoDetectRenderer, CanvasSource, type Rectangle, type Renderer, Texture, Ticker } from 'pixi.js';
import type { RendererKind } from './sprites/context.ts';

/** Gives a texture for each frame of the atlas. */
export async function startPixi(
  field: { width: number; height: number },
  kind: RendererKind,
  atlas: HTMLCanvasElement,
  frames: Rectangle[],
): Promise<{ renderer: Renderer; textures: Texture[] }> {
  const renderer = await autoDetectRenderer({
    ...field,
    preference: [kind],
    background: 0,
    antialias: false,
    gcActive: false,
  });
  // It would keep the page awake during the others' turns.
  Ticker.system.stop();
  document.body.append(renderer.canvas);
  const source = new CanvasSource({ resource: atlas, scaleMode: 'nearest' });
  return { renderer, textures: frames.map((frame) => new Texture({ source, frame })) };
}
