// Reads the JSON that Aseprite and TexturePacker write, which share a format for frames, as a hash or as an array.
import * as v from 'valibot';
import type { RgbaImage } from '../terrain/bitmap.ts';
import { type AnimationSettings, DEFAULT_FRAME_MS, type FrameCut, Sheet, type SheetSettings } from './sheet.ts';

const MOST_REPEATS = 1000;

const Point = v.object({ x: v.number(), y: v.number() });
const Size = v.object({ w: v.number(), h: v.number() });
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Both tools write some numbers as text. */
const Numeric = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number());

const PackedFrame = v.object({
  filename: v.optional(v.string()),
  frame: v.object({ ...Point.entries, ...Size.entries }),
  rotated: v.optional(v.boolean()),
  spriteSourceSize: v.optional(Point),
  sourceSize: v.optional(Size),
  anchor: v.optional(Point),
  pivot: v.optional(Point),
  duration: v.optional(v.number(), DEFAULT_FRAME_MS),
});

const Tag = v.object({
  name: v.string(),
  from: Index,
  to: Index,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.optional(v.pipe(Numeric, v.maxValue(MOST_REPEATS)), 0),
});

const Atlas = v.object({
  frames: v.lazy((frames) => (Array.isArray(frames) ? v.array(PackedFrame) : v.record(v.string(), PackedFrame))),
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      scale: v.optional(Numeric),
      frameTags: v.optional(v.array(Tag), []),
    }),
    {},
  ),
});

/** @internal It throws an error that names the sheet and the field at fault. */
export function parseAtlas(json: unknown, name: string): v.InferOutput<typeof Atlas> {
  const result = v.safeParse(Atlas, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new TypeError(
    `Sheet "${name}" is not the JSON of Aseprite or TexturePacker. At ${v.getDotPath(issue) ?? 'the top'}: ${issue.message}.`,
  );
}

/**
 * Makes a sheet from an image and the parsed JSON of Aseprite or TexturePacker. Frames keep the file's names and order.
 * Tags and animations become named animations, and so do all the frames together, as `all`. The `settings` add to what
 * the file says, or replace it.
 * @example
 * ```ts
 * const hero = atlasSheet(image, JSON.parse(text), { anchor: [0.5, 1] });
 * ```
 */
export function atlasSheet(image: RgbaImage, json: unknown, settings: SheetSettings = {}): Sheet {
  const { name = 'sheet' } = settings;
  const atlas = parseAtlas(json, name);
  const packed = Array.isArray(atlas.frames)
    ? atlas.frames
    : Object.entries(atlas.frames).map(([filename, frame]) => ({ ...frame, filename }));
  const cuts = packed.map(
    ({ filename, frame, rotated, spriteSourceSize, sourceSize, pivot, anchor = pivot }): FrameCut => ({
      name: filename,
      x: frame.x,
      y: frame.y,
      width: frame.w,
      height: frame.h,
      rotated,
      fullWidth: sourceSize?.w,
      fullHeight: sourceSize?.h,
      offsetX: spriteSourceSize?.x,
      offsetY: spriteSourceSize?.y,
      anchorX: anchor?.x,
      anchorY: anchor?.y,
    }),
  );
  const listed = Object.entries(atlas.animations).map(([name, frames]): [string, AnimationSettings] => [
    name,
    { frames },
  ]);
  const tagged = atlas.meta.frameTags.map((tag): [string, AnimationSettings] => {
    if (tag.from > tag.to || tag.to >= packed.length) {
      throw new RangeError(
        `Sheet "${name}": tag "${tag.name}" runs from ${tag.from} to ${tag.to} of ${packed.length} frames.`,
      );
    }
    const frames = framesOf(tag);
    return [tag.name, { frames, ms: frames.map((frame) => packed[frame].duration), loop: !(tag.repeat > 0) }];
  });
  const untagged = { frames: [...packed.keys()], ms: packed.map(({ duration }) => duration) };
  const animations = { all: untagged, ...Object.fromEntries([...listed, ...tagged]), ...settings.animations };
  return new Sheet(image, cuts, { scale: atlas.meta.scale, ...settings, animations });
}

/** As Aseprite plays a tag: a ping-pong shows neither end twice, and each of its legs counts as one repeat. */
function framesOf({ from, to, direction, repeat }: v.InferOutput<typeof Tag>): number[] {
  const leg = Array.from({ length: to - from + 1 }, (_, i) => (direction.endsWith('reverse') ? to - i : from + i));
  const bounces = direction.startsWith('pingpong');
  if (!(repeat > 0)) return bounces ? [...leg, ...leg.slice(1, -1).reverse()] : leg;
  const frames = [...leg];
  for (let played = 1; played < repeat; played++) frames.push(...(bounces ? leg.reverse().slice(1) : leg));
  return frames;
}
