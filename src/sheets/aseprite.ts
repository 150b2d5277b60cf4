// What Aseprite adds to the frames of a sheet: animations from its tags, and anchors from its slices.
import { NOT_EXPORTED, readTimeline, type Track } from './aseprite-tags.ts';
import type { AtlasPage, Tag } from './atlas-json.ts';
import { type AnimationSettings, DEFAULT_FRAME_MS } from './sheet.ts';

interface Extras {
  animations: Map<string, AnimationSettings>;
  unplayable: Map<string, string>;
  /** For each frame, in pixels from the top left of its full size. */
  pivots: ({ x: number; y: number } | undefined)[];
}

export function readAseprite(page: AtlasPage, name: string): Extras {
  const extras: Extras = { animations: new Map(), unplayable: new Map(), pivots: [] };
  const { animations, unplayable, pivots } = extras;
  const { frameTags, slices } = page.meta;
  if (frameTags.length + slices.length === 0) return extras;
  const { ofTags, tracks } = readTimeline(page, name);

  const parts = frameTags.flatMap((tag, i) => {
    const found = ofTags[i];
    const own = (typeof found === 'string' ? [] : found)
      .map((track) => ({ tag, track, frames: track.frames.filter((_, at) => covers(tag, track.places[at])) }))
      .filter(({ frames }) => frames.length > 0);
    if (own.length === 0)
      unplayable.set(
        tag.name,
        `tag "${tag.name}" cannot be played: ${typeof found === 'string' ? found : NOT_EXPORTED}`,
      );
    return own;
  });
  for (const { tag, track, frames } of parts) {
    const played = playOrder(tag, frames);
    const ms = played.map((frame) => page.frames[frame].duration ?? DEFAULT_FRAME_MS);
    const animation = { frames: played, ms, loop: !(tag.repeat > 0) };
    const namesakes = parts.filter((part) => part.tag.name === tag.name);
    if (namesakes.some((part) => part.track.stem !== track.stem)) animations.set(fullName(track, tag), animation);
    if (namesakes.some((part) => part.tag !== tag && part.track.sprite !== track.sprite)) {
      const names = namesakes.map((part) => `"${fullName(part.track, tag)}"`).join(' or ');
      unplayable.set(tag.name, `several of its sprites have a tag "${tag.name}". Ask for ${names}`);
    } else if (!unplayable.has(tag.name) && namesakes.find((part) => part.tag === tag)?.track === track) {
      animations.set(tag.name, animation);
    }
  }

  // Nothing says whose a slice is, if there are several sprites.
  if (tracks.some(({ sprite }) => sprite !== tracks[0].sprite)) return extras;
  for (const { frames, places } of tracks) {
    for (const [at, frame] of frames.entries()) pivots[frame] = pivotAt(slices, places[at]);
  }
  return extras;
}

const covers = ({ from, to }: Tag, place: number): boolean => place >= from && place <= to;

/** Such as "hero/walk", or "hero (legs)/walk" for one layer. */
function fullName({ stem, isDefault }: Track, { name }: Tag): string {
  const owner = isDefault
    ? stem.replace(` #${name}`, '')
    : stem.replace(name, '').replace(/^[\s_./#-]+|[\s_./#-]+$/g, '');
  return `${owner}/${name}`;
}

/** As Aseprite plays a tag: a ping-pong shows neither end twice, and each of its legs counts as one repeat. */
function playOrder({ direction, repeat }: Tag, forward: number[]): number[] {
  const leg = direction.endsWith('reverse') ? forward.toReversed() : [...forward];
  const bounces = direction.startsWith('pingpong');
  if (!(repeat > 0)) return bounces ? [...leg, ...leg.slice(1, -1).reverse()] : leg;
  const frames = [...leg];
  for (let played = 1; played < repeat; played++) frames.push(...(bounces ? leg.reverse().slice(1) : leg));
  return frames;
}

/** A slice's key holds until its next one, and its pivot counts from the slice's own corner. */
function pivotAt(slices: AtlasPage['meta']['slices'], place: number): Extras['pivots'][number] {
  const pivots = slices.flatMap(({ name, keys }) => {
    const { bounds, pivot } = keys.findLast(({ frame }) => frame <= place) ?? {};
    return pivot && bounds?.w && bounds.h ? [{ name, x: bounds.x + pivot.x, y: bounds.y + pivot.y }] : [];
  });
  return pivots.length === 1 ? pivots[0] : pivots.find(({ name }) => /^(pivot|anchor|origin)$/i.test(name));
}
