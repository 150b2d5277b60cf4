// Finds the frames of Aseprite's tags. A tag counts along its own sprite's timeline, and the file lists every tag of
// every sprite, whichever frames it holds. Where the file leaves a doubt, a tag gets the reason in place of frames.
import { findRuns, hasWord, type Run, wholeRun } from './aseprite-runs.ts';
import type { AtlasPage, Tag } from './atlas-json.ts';

/** A run, with the place of each of its frames on its sprite's timeline. */
export interface Track extends Run {
  readonly places: readonly number[];
}

export interface Timeline {
  /** For each tag, a track for each layer that it is in, or why it has none. */
  readonly ofTags: readonly (readonly Track[] | string)[];
  /** Those whose places are known. */
  readonly tracks: readonly Track[];
}

export const NOT_EXPORTED = 'none of its frames is in the sheet';
const CURE = 'Export with "Split Tags" and the default names for frames, or export each sprite whole and by itself';
const WHICH_SPRITE = `the sheet holds several sprites, and does not say which one the tag counts in. ${CURE}`;
const WHICH_FRAMES = `"Ignore Empty" left frames out, and the sheet does not say how the tag counts the rest. ${CURE}`;

const lengthOf = ({ from, to }: Tag): number => to - from + 1;
const endOf = (tags: readonly Tag[]): number => tags.reduce((end, { to }) => Math.max(end, to), -1);
const inOrder = (run: Run, from = 0): Track => ({ ...run, places: run.frames.map((_, i) => from + i) });
const byNumber = (run: Run, base: number): Track => ({ ...run, places: run.numbers.map((number) => number - base) });
const sharedBy = (tags: readonly Tag[], tracks: Track[]): Timeline => ({ ofTags: tags.map(() => tracks), tracks });
const refused = (tags: readonly Tag[], reason: string): Timeline => ({ ofTags: tags.map(() => reason), tracks: [] });

/** It throws if the tags fit the frames in no way at all. */
export function readTimeline(page: AtlasPage, name: string): Timeline {
  const { frames, meta } = page;
  const tags = meta.frameTags;
  const runs = findRuns(frames);
  const whole = wholeRun(frames);
  const timeline = tags.every(({ from, to }) => from <= to)
    ? (byTagNames(tags, runs, whole) ??
      (runs.length > 1 ? bySprites(tags, runs) : undefined) ??
      inOneRun(page, runs.length > 1 ? whole : (runs[0] ?? whole)))
    : undefined;
  if (timeline) return timeline;
  const stray = tags.find(({ from, to }) => from > to || to >= frames.length) ?? tags[0];
  throw new RangeError(
    `Sheet "${name}": tag "${stray.name}" runs from ${stray.from} to ${stray.to} of ${frames.length} frames, as it would if "Ignore Empty" or a range left some out. ${CURE}.`,
  );
}

/** Where frames are named after their tags, as when one tag is exported, or all with "Split Tags". */
function byTagNames(tags: readonly Tag[], runs: readonly Run[], whole: Run): Timeline | undefined {
  const longestFirst = tags.toSorted((a, b) => b.name.length - a.name.length);
  const names = runs.map(
    ({ stem, isDefault, frames }) =>
      longestFirst.find((tag) =>
        isDefault ? stem.endsWith(` #${tag.name}`) : hasWord(stem, tag.name) && frames.length <= lengthOf(tag),
      )?.name,
  );
  if (names.every((name) => name === undefined)) return undefined;
  const own = tags.map((tag) => {
    const named = runs.filter((_, i) => names[i] === tag.name);
    const namesakes = tags.filter(({ name }) => name === tag.name);
    const sprites = [...new Set(named.map(({ sprite }) => sprite))];
    const sprite = sprites.length === namesakes.length ? sprites[namesakes.indexOf(tag)] : undefined;
    return named.filter((run) => sprite === undefined || run.sprite === sprite);
  });
  const isWhole = tags.every(
    ({ from, to }, i) =>
      to < whole.frames.length && own[i].every(({ frames }) => frames.every((at) => at >= from && at <= to)),
  );
  const ofTags = tags.map((tag, i) => {
    // A frame is named after the innermost of its tags, so an outer one may have more than bear its name.
    const isOuter = tags.some((other) => other !== tag && other.from >= tag.from && other.to <= tag.to);
    const complete = own[i].filter((run) => run.isDefault || !isOuter || run.frames.length === lengthOf(tag));
    if (isWhole && complete.length !== 1) return [inOrder(whole)];
    const tracks = complete.map((run) => ({
      ...run,
      places: run.numbers.map((number) => Math.min(tag.from + number - (run.isDefault ? 0 : run.numbers[0]), tag.to)),
    }));
    return tracks.length > 0 ? tracks : own[i].length > 0 ? WHICH_FRAMES : NOT_EXPORTED;
  });
  return {
    ofTags,
    tracks: isWhole ? [inOrder(whole)] : ofTags.flatMap((each) => (typeof each === 'string' ? [] : each)),
  };
}

/** Where there are several sprites or layers. It gives up if the runs may be just the author's way to name frames. */
function bySprites(tags: readonly Tag[], runs: readonly Run[]): Timeline | undefined {
  const { isDefault } = runs[0];
  const base = isDefault ? 0 : runs.reduce((least, { numbers }) => Math.min(least, numbers[0]), Infinity);
  const restarts = runs.some((run, i) => i > 0 && run.numbers[0] <= (runs[i - 1].numbers.at(-1) ?? 0));
  if (!isDefault && (base > 1 || !restarts)) return undefined;
  const tracks = runs.map((run) => byNumber(run, base));
  const sprites: Track[][] = [];
  for (const track of tracks) {
    if (sprites.at(-1)?.[0].sprite !== track.sprite) sprites.push([]);
    sprites.at(-1)?.push(track);
  }
  if (sprites.length === 1) return sharedBy(tags, tracks);
  const owners = findOwners(tags, sprites);
  if (!owners && !isDefault && !startAgain(tags)) return undefined;
  return { ofTags: tags.map((_, i) => sprites[owners?.[i] ?? -1] ?? WHICH_SPRITE), tracks };
}

/** Aseprite lists the tags of a sprite by their first frame, and then the longer first. */
const mayFollow = (a: Tag, b: Tag): boolean =>
  b.from > a.from || (b.from === a.from && b.to <= a.to && b.name !== a.name);
const startAgain = (tags: readonly Tag[]): boolean => tags.some((tag, i) => i > 0 && tag.from <= tags[i - 1].from);

/** Each tag's sprite, or -1 where several would do. Tags are listed sprite by sprite, and that is all there is to go by. */
function findOwners(tags: readonly Tag[], sprites: readonly Track[][]): number[] | undefined {
  const ends = sprites.map((tracks) => Math.max(...tracks.map(({ places }) => places.at(-1) ?? 0)));
  // With a format for tags' names, such as "{title}/{tag}", they say it themselves.
  const named = tags.map(({ name }) =>
    sprites.findIndex(([{ stem, sprite, isDefault }]) => hasWord(name, isDefault ? sprite : stem)),
  );
  const fits = (tag: number, sprite: number): boolean =>
    named.includes(-1) ? tags[tag].to <= ends[sprite] : named[tag] === sprite;

  let [sprite, next] = [0, 0];
  const tiled = tags.map((tag, i) => {
    const owner = tag.from === next && fits(i, sprite) ? sprite : -1;
    [sprite, next] = tag.to === ends[sprite] ? [sprite + 1, 0] : [sprite, tag.to + 1];
    return owner;
  });
  // Tags that cover every frame of every sprite once are no accident.
  if (sprite === sprites.length && !tiled.includes(-1)) return tiled;

  const [earliest, latest] = [1, -1].map((step) => {
    const owners: number[] = [];
    let sprite = step > 0 ? 0 : sprites.length - 1;
    for (let i = step > 0 ? 0 : tags.length - 1; tags[i]; i += step) {
      if (tags[i - step] && !mayFollow(tags[Math.min(i, i - step)], tags[Math.max(i, i - step)])) sprite += step;
      while (sprites[sprite] && !fits(i, sprite)) sprite += step;
      owners[i] = sprite;
    }
    return owners;
  });
  if (!earliest.every((sprite) => sprites[sprite])) return undefined;
  return earliest.map((sprite, i) => (sprite === latest[i] ? sprite : -1));
}

/** Where all frames are of one sprite, as far as their names show. */
function inOneRun({ frames, meta, image = '' }: AtlasPage, run: Run): Timeline | undefined {
  const tags = meta.frameTags;
  const [count, end] = [frames.length, endOf(tags)];
  const isCounted = run.numbers.length > 0 && (run.isDefault || run.numbers[0] <= Math.max(end, 1));
  const [first, last] = isCounted ? [run.numbers[0], run.numbers[count - 1]] : [0, count - 1];
  const hasGaps = last - first >= count;

  if (!hasGaps && first <= 1 && end > (run.isDefault ? last : count - 1)) {
    // One tag was exported, and its frames were numbered afresh. Of several that are as long, the author asks for the right one.
    const asLong = tags.filter((tag) => lengthOf(tag) === count || (isCounted && tags.length === 1 && tag.from === 0));
    const inFileName = asLong.filter((tag) => hasWord(image, tag.name));
    const exported = inFileName.length > 0 ? inFileName : asLong;
    if (exported.length > 0) {
      const ofTags = tags.map((tag) => (exported.includes(tag) ? [inOrder(run, tag.from)] : NOT_EXPORTED));
      return { ofTags, tracks: exported.length === 1 ? [inOrder(run, exported[0].from)] : [] };
    }
    if (end > last) return undefined;
  }
  if (!isCounted) {
    const sizes = new Set(frames.map(({ sourceSize }) => `${sourceSize?.w}x${sourceSize?.h}`));
    return sizes.size > 1 && startAgain(tags) ? refused(tags, WHICH_SPRITE) : sharedBy(tags, [inOrder(run)]);
  }
  // Some releases of 1.2 move tags to make up for empty frames, and others do not.
  if (hasGaps && end < count && /^1\.2\./.test(String(meta.version)))
    return end === count - 1 ? sharedBy(tags, [inOrder(run)]) : refused(tags, WHICH_FRAMES);
  // Names that start at 1 either count from there, or have lost an empty first frame.
  const countsFromOne = first === 1 && end === last - 1 && (!run.isDefault || tags.some(({ from }) => from === 0));
  if (countsFromOne) return sharedBy(tags, [byNumber(run, 1)]);
  if (first === 0 || end >= last || run.isDefault) return sharedBy(tags, [byNumber(run, 0)]);
  return hasGaps ? refused(tags, WHICH_FRAMES) : sharedBy(tags, [inOrder(run)]);
}
