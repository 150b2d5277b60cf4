// The sheets of assets/siege, which are loaded once before the first view.
import type { RgbaImage } from 'bulwark-engine';
import { type AnimationClip, loadImage, loadSheet, type Sheet } from 'bulwark-engine/sheets';
import ridgeFarUrl from '../../../../assets/siege/ridge-far.png';
import ridgeNearUrl from '../../../../assets/siege/ridge-near.png';
import skyUrl from '../../../../assets/siege/sky.png';
import atlas from '../../../../assets/siege/sprites.json' with { type: 'json' };
import spritesUrl from '../../../../assets/siege/sprites.png';
import { type ExtendedSheet, extendSheet } from './extend-sheet.ts';

export interface Art extends ExtendedSheet {
  /** As it is in its files, with its animations. */
  readonly drawn: Sheet;
  readonly backdrops: Record<'sky' | 'far' | 'near', RgbaImage>;
  clip(name: string): AnimationClip;
}

let loaded: Art | undefined;

export async function loadArt(): Promise<void> {
  if (loaded) return;
  const [drawn, sky, far, near] = await Promise.all([
    loadSheet({ json: atlas, image: spritesUrl, anchor: [0.5, 0.5], name: 'Siege' }),
    ...[skyUrl, ridgeFarUrl, ridgeNearUrl].map((url) => loadImage(url)),
  ]);
  const clip = (name: string): AnimationClip => drawn.animation(name);
  loaded = { ...extendSheet(drawn), drawn, backdrops: { sky, far, near }, clip };
}

export function art(): Art {
  if (!loaded) throw new Error("Siege's artwork is not loaded yet. Await the cartridge's loadAssets first.");
  return loaded;
}

/** Makes an element show one frame of the sheet, at the size that its `--pixel` gives each pixel. */
export function showFrame({ style }: HTMLElement, animation: string, step = 0): void {
  const { sprites, clip } = art();
  const { x, y, width, height } = sprites.frames[clip(animation).frames[step]];
  const pixels = (...lengths: number[]): string => lengths.map((length) => `calc(${length} * var(--pixel))`).join(' ');
  style.backgroundImage = `url("${spritesUrl}")`;
  style.backgroundSize = pixels(sprites.image.width);
  style.backgroundPosition = pixels(-x, -y);
  [style.width, style.height] = [pixels(width), pixels(height)];
}
