// A cave from a player's own PNG.
import { OptionError, type RgbaImage } from 'bulwark-engine';
import { decodePng } from 'bulwark-engine/sheets';
import type { Ground, MaterialName } from '../materials.ts';
import { FIELD } from '../tuning.ts';

declare const atob: (text: string) => string;

/** No channel of what counts as black is brighter. */
const BLACK_UP_TO = 12;
const PURE: Record<number, MaterialName> = { 255: 'water', 16711680: 'lava' };

/** It is enlarged or shrunk to fit, and stands on the bottom. Clear and black are air, pure blue is water, and pure red lava. */
export function layPicture(ground: Ground, base64: string): void {
  const image = decode(base64);
  const scale = Math.min(FIELD.width / image.width, FIELD.height / image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.floor(side * scale), 1));
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const from = 4 * (Math.floor(Math.floor(at / width) / scale) * image.width + Math.floor((at % width) / scale));
    for (let channel = 0; channel < 4; channel++) data[4 * at + channel] = image.data[from + channel];
  }
  const rule = (color: number): MaterialName | null =>
    Math.max(color >> 16, (color >> 8) & 255, color & 255) <= BLACK_UP_TO ? null : (PURE[color] ?? 'earth');
  ground.fillImage({ width, height, data }, (FIELD.width - width) / 2, FIELD.height - height, rule);
}

function decode(base64: string): RgbaImage {
  try {
    return decodePng(
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
      'it',
    );
  } catch (error) {
    throw new OptionError(`Option "picture" of diggers is wrong: ${(error as Error).message}`);
  }
}
