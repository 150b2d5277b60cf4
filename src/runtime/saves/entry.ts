// What a page keeps of one game: a small summary to list it by, its save, and the moves made since that was written.
import * as v from 'valibot';
import { checksum } from '../../timeline/files/checksum.ts';
import { COUNT } from '../../timeline/files/read-file.ts';
import { randomSeed } from '../random-seed.ts';

const LATEST_DATE_MS = 8.64e15;
/** A tab that is behind by more openings than this, and plays on, makes a game of its own. */
const MOST_WRITERS = 8;

const ID = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,16}$/));
export const DATE_MS = v.pipe(COUNT, v.maxValue(LATEST_DATE_MS));

/** What only the rules can tell of a game. */
const ABOUT = v.object({
  isPlayed: v.boolean(),
  isUnderWay: v.boolean(),
  isFinished: v.boolean(),
  score: v.optional(v.number()),
  board: v.optional(v.string()),
  variant: v.optional(v.string()),
  expiresAt: v.optional(v.number()),
  /** Equal for two copies of one game in one state. */
  fingerprint: v.string(),
});

const SUMMARY = v.object({
  id: ID,
  /** The id of its rules, and the options that it began with. */
  game: v.string(),
  options: v.record(v.string(), v.unknown()),
  /** The games that follow one another at restarts have one address. */
  address: v.optional(v.string()),
  /** At its address, `playedAt` is its place in the order of play, and the latest `openedAt` is the game that opens. */
  playedAt: DATE_MS,
  openedAt: DATE_MS,
  /** The first release wrote no date. */
  savedAt: v.optional(DATE_MS),
  /** Each opening that changed it, with a count of its changes, the latest last. */
  lineage: v.pipe(v.array(v.tuple([v.string(), COUNT])), v.minLength(1)),
  /** Follows the names of its state's parts. */
  shape: v.string(),
  assisted: v.boolean(),
  borrowed: v.boolean(),
  /** Until it is first opened here. */
  imported: v.optional(v.boolean()),
  /** A game from an earlier release has none until it has been read. */
  about: v.optional(ABOUT),
  /** Why it could not be opened when that was last tried. */
  fault: v.optional(v.string()),
});

const TAIL = v.object({
  rulesVersion: COUNT,
  behaviour: v.pipe(COUNT, v.minValue(1)),
  /** The save's log is right up to this tick. `inputs` start at the hashed tick at or before it, which had `startHash`. */
  from: COUNT,
  startHash: v.string(),
  inputs: v.string(),
  lastTick: COUNT,
  tick: COUNT,
  hash: v.string(),
});

export const ENTRY = v.object({
  summary: SUMMARY,
  save: v.optional(v.record(v.string(), v.unknown())),
  tail: v.optional(TAIL),
});

export type About = v.InferOutput<typeof ABOUT>;
export type Summary = v.InferOutput<typeof SUMMARY>;
export type Tail = v.InferOutput<typeof TAIL>;

export interface Entry {
  readonly summary: Summary;
  /** As `readSave` takes it. */
  readonly save?: object | undefined;
  readonly tail?: Tail | undefined;
  /** For an entry that comes from `localStorage`: `source` names its text, and `release` removes it from there. */
  readonly source?: string;
  release?(): void;
}

export function newId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}

/** The engine's features are left out, since a release may give one of them more parts. */
export function shapeOf(partNames: readonly string[]): string {
  const names = partNames.filter((name) => !name.startsWith('bulwark.'));
  return checksum(names.toSorted());
}

export function extendLineage(lineage: Summary['lineage'], writer: string): Summary['lineage'] {
  const [, changes] = lineage.find(([each]) => each === writer) ?? [writer, 0];
  return [...lineage.filter(([each]) => each !== writer).slice(1 - MOST_WRITERS), [writer, changes + 1]];
}

/** Whether `later` has every change that `earlier` has. */
export function follows(later: Summary, earlier: Summary): boolean {
  const [writer, changes] = earlier.lineage[earlier.lineage.length - 1];
  return later.lineage.some(([each, count]) => each === writer && count >= changes);
}

/**
 * The id to store an entry under, or undefined if what is there already has all of it. Where two tabs have each played
 * a game on, the second to arrive becomes a game of its own. That id is derived, so its later changes find it again.
 */
export async function findPlace(
  { summary, save }: Entry,
  storedAs: (id: string) => Summary | undefined | Promise<Summary | undefined>,
): Promise<string | undefined> {
  const [writer] = summary.lineage[summary.lineage.length - 1];
  for (let { id } = summary; ; id = checksum([id, writer]) + checksum([writer, id])) {
    const stored = await storedAs(id);
    if (!stored) return id;
    const [isNewer, isOlder] = [follows(summary, stored), follows(stored, summary)];
    // Of one state, a save is better than a tail.
    if (isNewer && (save || !isOlder)) return id;
    if (isOlder) return undefined;
  }
}

/** The entry as a game of its own, if `id` is not its own. It leaves the other game the one that opens. */
export function placedAt(id: string, { summary }: Entry): Summary {
  return id === summary.id ? summary : { ...summary, id, openedAt: 0 };
}
