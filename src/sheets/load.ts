// Fetches images and sheets. Every error names the file.
import type { RgbaImage } from '../bitmap/bitmap.ts';
import { type AtlasPage, readAtlas } from './atlas-json.ts';
import { cutPages } from './atlas-sheet.ts';
import { needsProfile } from './color-profile.ts';
import { readPng } from './decode-png.ts';
import { type Address, fetchFile, type LoadSettings, loadAll, nameOf } from './fetch-file.ts';
import { type GridSheetSettings, gridSheet } from './grid-sheet.ts';
import type { Sheet } from './sheet.ts';

/** The files of one sheet, and how to cut it. */
export interface SheetFiles extends GridSheetSettings {
  /** The PNG, or one for each page. If it is left out, it is the one that the JSON or XML names, beside that file. */
  image?: Address | readonly Address[];
  /** The JSON of Aseprite or a packer, or its parsed value. Without it or `xml`, the image is cut by `grid`. */
  json?: Address | object;
  /** The XML of a packer, whose root is a `TextureAtlas`. */
  xml?: Address;
}

/**
 * Fetches a PNG and decodes it as {@link decodePng} does. In a browser, a colour profile is applied to what is drawn,
 * and never to `data`. It reads no other format. An error names the file.
 * @example
 * ```ts
 * const level = await loadImage('level.png');
 * terrain.fillImage(level, 0, 0);
 * ```
 */
export async function loadImage(address: Address, settings: LoadSettings = {}): Promise<RgbaImage> {
  settings.onProgress?.(0);
  const { image, chunks } = readPng((await fetchFile(address, settings)).bytes, nameOf(address));
  if (!(needsProfile(chunks) && 'OffscreenCanvas' in globalThis)) return image;
  return (await import('./shown-colors.ts')).addShownColors(image, chunks);
}

/**
 * Fetches one sheet with all of its pages, whose images must be PNGs. A bare address is that of its JSON or XML. An
 * error names the file.
 * @example
 * ```ts
 * const hero = await loadSheet('hero.json');
 * const shots = await loadSheet({ image: 'shots.png', grid: [8, 8] });
 * ```
 */
export async function loadSheet(source: Address | SheetFiles, settings: LoadSettings = {}): Promise<Sheet> {
  const { image, xml, json = xml, ...cutting }: SheetFiles = isAddress(source) ? { json: source } : source;
  const given = image ? [image].flat() : [];
  const name = cutting.name ?? nameOf(isAddress(json) ? json : (given[0] ?? 'sheet'));
  const noImage = new TypeError(`Sheet "${name}" names no image. Pass one as "image".`);
  settings.onProgress?.(0);
  if (!json) {
    if (given.length > 1) throw new TypeError(`Sheet "${name}" has no JSON or XML, so it takes only one image.`);
    if (!given[0]) throw noImage;
    return gridSheet(await loadImage(given[0], settings), { ...cutting, name });
  }
  // The JSON is small beside its images, so only they count as progress.
  const pages = isAddress(json) ? await fetchAtlas(json, settings.signal) : readAtlas(json, name);
  if (given.length !== 1) {
    const others = pages[0].otherFiles.map((file) => fetchAtlas(beside(pages[0], file), settings.signal));
    pages.push(...(await Promise.all(others)).flat().filter(({ image }) => image !== pages[0].image));
  }
  const loadPage = async (page: AtlasPage, settings: LoadSettings): Promise<RgbaImage> => {
    if (!page.image) throw noImage;
    try {
      return await loadImage(beside(page, page.image), settings);
    } catch (error) {
      // Files are often renamed in pairs after the export, as in Kenney's packs, and still name the image as it was.
      const twin = page.url?.replace(/\.(json|xml)(?=$|\?)/i, '.png');
      if (twin === page.url || !twin || pages.length > 1) throw error;
      return loadImage(twin, settings).catch(() => Promise.reject(settings.signal?.reason ?? error));
    }
  };
  const images = await (image ? loadAll(given, loadImage, settings) : loadAll(pages, loadPage, settings));
  return cutPages(images, pages, { ...cutting, name });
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
  settings: LoadSettings = {},
): Promise<Record<Key, Sheet>> {
  const sheets = await loadAll(Object.values<Address | SheetFiles>(sources), loadSheet, settings);
  return Object.fromEntries(Object.keys(sources).map((key, i) => [key, sheets[i]])) as Record<Key, Sheet>;
}

function isAddress(value: unknown): value is Address {
  return typeof value === 'string' || value instanceof URL;
}

async function fetchAtlas(address: Address, signal?: AbortSignal): Promise<AtlasPage[]> {
  const [{ bytes, url }, { readAtlasFile }] = await Promise.all([
    fetchFile(address, { signal }),
    import('./atlas-file.ts'),
  ]);
  return (await readAtlasFile(new Uint8Array(bytes), nameOf(address))).map((page) => ({ ...page, url }));
}

/** Tools write a file's name as it is on the disk, where a "#" or a lone "%" means nothing special. */
function beside({ url }: AtlasPage, file: string): Address {
  const path = file.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
  return url && !/^(data|blob):/.test(url) ? new URL(path, url) : path;
}
