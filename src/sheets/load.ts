// Fetches images and sheets. Every error names the file.
import type { RgbaImage } from '../terrain/bitmap.ts';
import { atlasSheet, parseAtlas } from './atlas-sheet.ts';
import { decodePng } from './decode-png.ts';
import { type Address, fetchFile, type LoadSettings, nameOf } from './fetch-file.ts';
import { type GridSheetSettings, gridSheet } from './grid-sheet.ts';
import type { Sheet } from './sheet.ts';

/** The files of one sheet, and how to cut it. */
export interface SheetFiles extends GridSheetSettings {
  /** The PNG. If it is left out, it is the one that the JSON names, beside the JSON. */
  image?: Address;
  /** The JSON of Aseprite or TexturePacker, or its parsed value. Without it, the image is cut by `grid`. */
  json?: Address | object;
}

/**
 * Fetches a PNG and decodes it with {@link decodePng}. It reads no other format. An error names the file.
 * @example
 * ```ts
 * const level = await loadImage('level.png');
 * terrain.fillImage(level, 0, 0);
 * ```
 */
export async function loadImage(address: Address, settings: LoadSettings = {}): Promise<RgbaImage> {
  settings.onProgress?.(0);
  return decodePng((await fetchFile(address, settings)).bytes, nameOf(address));
}

/**
 * Fetches one sheet, whose image must be a PNG. A bare address is that of the JSON of Aseprite or TexturePacker. An
 * error names the file.
 * @example
 * ```ts
 * const hero = await loadSheet('hero.json');
 * const shots = await loadSheet({ image: 'shots.png', grid: [8, 8] });
 * ```
 */
export async function loadSheet(source: Address | SheetFiles, settings: LoadSettings = {}): Promise<Sheet> {
  const { image, json, ...cutting }: SheetFiles = isAddress(source) ? { json: source } : source;
  const name = cutting.name ?? nameOf(isAddress(json) ? json : (image ?? 'sheet'));
  settings.onProgress?.(0);
  // The JSON is small beside its image, so only the image counts as progress.
  const atlas = isAddress(json) ? await fetchJson(json, settings.signal) : { value: json, base: undefined };
  const named = image ?? (json && parseAtlas(atlas.value, name).meta.image);
  if (!named) throw new TypeError(`Sheet "${name}" names no image. Pass one as "image".`);
  const pixels = await loadImage(image || !atlas.base ? named : new URL(named, atlas.base), settings);
  return json ? atlasSheet(pixels, atlas.value, { ...cutting, name }) : gridSheet(pixels, { ...cutting, name });
}

/**
 * Fetches several sheets at once, and resolves to them under the same keys. Each counts equally in the progress.
 * @example
 * ```ts
 * const art = await loadSheets({ hero: 'hero.json', town: 'town.json' }, { onProgress: console.log });
 * const heroes = SpriteBatch.of(world, [world.Sprite], { sheet: art.hero });
 * ```
 */
export async function loadSheets<Key extends string>(
  sources: Record<Key, Address | SheetFiles>,
  { onProgress, signal }: LoadSettings = {},
): Promise<Record<Key, Sheet>> {
  const entries = Object.entries<Address | SheetFiles>(sources);
  const fractions = entries.map(() => 0);
  const loading = entries.map(async ([key, source], index) => {
    const advance = (fraction: number): void => {
      fractions[index] = fraction;
      onProgress?.(fractions.reduce((sum, each) => sum + each) / fractions.length);
    };
    return [key, await loadSheet(source, { signal, onProgress: advance })];
  });
  return Object.fromEntries(await Promise.all(loading));
}

function isAddress(value: unknown): value is Address {
  return typeof value === 'string' || value instanceof URL;
}

async function fetchJson(address: Address, signal?: AbortSignal): Promise<{ value: unknown; base: string }> {
  const { bytes, url } = await fetchFile(address, { signal });
  try {
    return { value: JSON.parse(new TextDecoder().decode(bytes)), base: url };
  } catch (cause) {
    throw new TypeError(`${nameOf(address)} is not JSON. A server may send its front page for a missing file.`, {
      cause,
    });
  }
}
