// Makes a sheet from what the file of Aseprite or a packer says.
import type { RgbaImage } from '../bitmap/bitmap.ts';
import { readAseprite } from './aseprite.ts';
import { type AtlasPage, type PackedFrame, readAtlas } from './atlas-json.ts';
import { joinPages } from './join-pages.ts';
import { parseJson } from './parse-json.ts';
import { DEFAULT_FRAME_MS, type FrameCut, Sheet, type SheetSettings } from './sheet.ts';

/**
 * Makes a sheet from an image, or one for each page, and the JSON of Aseprite or a packer, as text or parsed. Frames
 * keep the file's names. Tags and animations become named animations, and so do all the frames together, as `all`. The
 * `settings` add to what the file says, or replace it.
 * @example
 * ```ts
 * const hero = atlasSheet(image, text, { anchor: [0.5, 1] });
 * ```
 */
export function atlasSheet(
  image: RgbaImage | readonly RgbaImage[],
  json: unknown,
  settings: SheetSettings = {},
): Sheet {
  const { name = 'sheet' } = settings;
  const value = typeof json === 'string' ? parseJson(json, name) : json;
  return cutPages([image].flat(), readAtlas(value, name), { ...settings, name });
}

/** @internal */
export function cutPages(images: RgbaImage[], pages: AtlasPage[], settings: SheetSettings & { name: string }): Sheet {
  const { name, anchor } = settings;
  const fail = (reason: string): never => {
    throw new RangeError(`Sheet "${name}": ${reason}.`);
  };
  if (images.length !== pages.length)
    fail(
      `it has ${pages.length} page(s) and was given ${images.length} image(s). Pass one for each, in the file's order`,
    );
  const { scale } = pages[0];
  if (pages.some((page) => (page.scale ?? 1) !== (scale ?? 1))) fail('its pages have different scales');
  const { image, places } = joinPages(images, name);
  const packed = pages.flatMap(({ frames }) => frames);
  const { animations: tagged, unplayable, pivots } = readAseprite({ ...pages[0], frames: packed }, name);
  const ownAnchors = packed.map(({ pivot, anchor = pivot }) => anchor);
  // Packers write their default on every frame, whether or not anyone chose it.
  const areDefaults = [0, 0.5].some((at) => ownAnchors.every((own) => own?.x === at && own.y === at));

  const cuts: FrameCut[] = [];
  pages.forEach(({ frames }, page) => {
    for (const frame of frames) {
      const cut = cutOf(frame, images[page]);
      const [across, down] = cut.rotated ? [cut.height, cut.width] : [cut.width, cut.height];
      // In the joined image, it would show part of another page.
      if (
        pages.length > 1 &&
        (Math.min(cut.x, cut.y) < 0 || cut.x + across > images[page].width || cut.y + down > images[page].height)
      )
        fail(
          `frame "${cut.name}" is not in the ${images[page].width}x${images[page].height} image of page ${page + 1}`,
        );
      const pivot = anchor ? undefined : pivots[cuts.length];
      const own = anchor && areDefaults ? undefined : ownAnchors[cuts.length];
      cuts.push({
        ...cut,
        x: cut.x + places[page].x,
        y: cut.y + places[page].y,
        anchorX: own?.x ?? (pivot && pivot.x / cut.fullWidth),
        anchorY: own?.y ?? (pivot && pivot.y / cut.fullHeight),
      });
    }
  });
  const all = { frames: [...packed.keys()], ms: packed.map(({ duration = DEFAULT_FRAME_MS }) => duration) };
  const listed = pages.flatMap(({ animations }) =>
    Object.entries(animations).map(([name, frames]) => [name, { frames }]),
  );
  const animations = { all, ...Object.fromEntries([...listed, ...tagged]), ...settings.animations };
  return new Sheet(image, cuts, { scale, ...settings, animations, unplayable });
}

function cutOf(packed: PackedFrame, image: RgbaImage): FrameCut & { fullWidth: number; fullHeight: number } {
  const { filename: name, frame, rotated, trimmed, spriteSourceSize: kept, sourceSize: full, duration } = packed;
  // Aseprite counts its "Inner Padding" as part of the frame.
  const extra = frame.w - (kept?.w ?? frame.w);
  const padding = duration && extra > 0 && extra % 2 === 0 && frame.h - extra === kept?.h ? extra / 2 : 0;
  const [w, h] = [frame.w - 2 * padding, frame.h - 2 * padding];
  const [x, across] = toPixels(frame.x + padding, rotated ? h : w, image.width);
  const [y, down] = toPixels(frame.y + padding, rotated ? w : h, image.height);
  const [fullWidth, fullHeight] = [full?.w ?? w, full?.h ?? h];
  // "Crop, keep position" notes where the frame lay in a picture that it is no longer a part of.
  const isCropped = trimmed === false && kept && (kept.x + w > fullWidth || kept.y + h > fullHeight);
  const [offsetX, offsetY] = kept && !isCropped ? [Math.floor(kept.x), Math.floor(kept.y)] : [0, 0];
  const [width, height] = rotated ? [down, across] : [across, down];
  return { name, x, y, width, height, rotated, fullWidth, fullHeight, offsetX, offsetY };
}

/** free-tex-packer scales a finished page, so edges fall inside pixels, and the last may be just outside the image. */
function toPixels(start: number, length: number, limit: number): [start: number, length: number] {
  if (Number.isInteger(start) && Number.isInteger(length)) return [start, length];
  const rounded = Math.round(start + length);
  const end = start + length < limit + 1 ? Math.min(rounded, limit) : rounded;
  const first = Math.min(Math.round(start), Math.max(end - 1, 0));
  return [first, Math.max(end - first, 1)];
}
