// Reads the JSON that Aseprite and the packers write. They share a format for frames, as a hash or as an array.
import * as v from 'valibot';

const MOST_REPEATS = 1000;
/** What is before a name's last number, that number, and what is after it. */
export const NUMBERED_NAME = /^(.*\D|)(\d+)(\D*)$/s;

const Finite = v.pipe(v.number(), v.finite());
const Point = v.object({ x: Finite, y: Finite });
const Size = v.object({ w: Finite, h: Finite });
const Box = v.object({ ...Point.entries, ...Size.entries });
/** The tools write some numbers as text. */
const Numeric = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number());

const PackedFrame = v.object({
  filename: v.optional(v.string()),
  frame: Box,
  rotated: v.optional(v.boolean()),
  trimmed: v.optional(v.unknown()),
  spriteSourceSize: v.optional(v.object({ ...Point.entries, ...v.partial(Size).entries })),
  sourceSize: v.optional(Size),
  anchor: v.optional(Point),
  pivot: v.optional(Point),
  duration: v.optional(Finite),
});

const Tag = v.object({
  name: v.string(),
  from: v.pipe(v.number(), v.integer(), v.minValue(0)),
  to: v.pipe(v.number(), v.integer(), v.minValue(0)),
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.optional(v.pipe(Numeric, v.maxValue(MOST_REPEATS)), 0),
});

const Slice = v.object({
  name: v.optional(v.string(), ''),
  keys: v.optional(v.array(v.object({ frame: Finite, bounds: Box, pivot: v.optional(Point) })), []),
});

const Frames = v.lazy((frames) => (Array.isArray(frames) ? v.array(PackedFrame) : v.record(v.string(), PackedFrame)));
const Picture = { image: v.optional(v.string()), scale: v.optional(Numeric) };
const Shared = {
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.optional(
    v.object({
      ...Picture,
      version: v.optional(v.unknown()),
      frameTags: v.optional(v.array(Tag), []),
      slices: v.optional(v.array(Slice), []),
      related_multi_packs: v.optional(v.array(v.string()), []),
      relatedMultiPacks: v.optional(v.array(v.string()), []),
    }),
    {},
  ),
};
const OnePage = v.object({ frames: Frames, ...Shared });
/** Phaser's form. */
const Pages = v.object({
  textures: v.pipe(v.array(v.object({ frames: Frames, ...Picture })), v.nonEmpty()),
  ...Shared,
});

export type PackedFrame = v.InferOutput<typeof PackedFrame>;
export type Tag = v.InferOutput<typeof Tag>;

/** What a file says of one image. */
export interface AtlasPage {
  frames: PackedFrame[];
  image?: string;
  scale?: number;
  animations: Record<string, string[]>;
  meta: v.InferOutput<typeof OnePage>['meta'];
  /** The files of the sheet's other pages. */
  otherFiles: string[];
  /** Where the file was found, if it was fetched. */
  url?: string;
}

/** It throws an error that names the sheet and the field at fault. */
export function readAtlas(value: unknown, name: string): AtlasPage[] {
  const schema = v.is(v.object({ textures: v.unknown() }), value) && !('frames' in value) ? Pages : OnePage;
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new TypeError(
      `Sheet "${name}" is not the JSON of Aseprite or TexturePacker. At ${v.getDotPath(issue) ?? 'the top'}: ${issue.message}.`,
    );
  }
  const { animations, meta } = result.output;
  const pages = 'textures' in result.output ? result.output.textures : [{ ...meta, frames: result.output.frames }];
  return pages.map(({ frames, image, scale = meta.scale }) => ({
    frames: Array.isArray(frames) ? frames : listFrames(frames, meta.frameTags.length > 0, name),
    ...{ image, scale, animations, meta },
    otherFiles: [...meta.related_multi_packs, ...meta.relatedMultiPacks],
  }));
}

/**
 * A hash's keys may have been moved: parsing puts "10" before "01", and a formatter that sorts them puts "walk 10"
 * before "walk 2". So on a timeline, or if all names are numbers, neighbours that differ only in a number go by that.
 */
function listFrames(hash: Record<string, PackedFrame>, hasTags: boolean, name: string): PackedFrame[] {
  const frames = Object.entries(hash).map(([filename, frame]) => ({ ...frame, filename }));
  const isMoved = /^(0|[1-9]\d*)$/.test(frames[0]?.filename);
  const areNumbers = isMoved && frames.every(({ filename }) => /^\d+$/.test(filename));
  if (isMoved && hasTags && !areNumbers) {
    throw new TypeError(
      `Sheet "${name}": parsing has moved frame "${frames[0].filename}" to the front, so its tags are lost. Pass the file's address or its text.`,
    );
  }
  if (!(areNumbers || hasTags || frames[0]?.duration)) return frames;
  let [group, lastStem] = [0, ''];
  const keyed = frames.map((frame) => {
    const [, start = frame.filename, digits, end] = NUMBERED_NAME.exec(frame.filename) ?? [];
    if (`${start}#${end}` !== lastStem) [group, lastStem] = [group + 1, `${start}#${end}`];
    return { frame, group, number: Number(digits) };
  });
  return keyed.sort((a, b) => a.group - b.group || a.number - b.number).map(({ frame }) => frame);
}
