// Aseprite exports each sprite, layer and tag that it is asked for as a run of frames, one run after another. Only the
// frames' names show where a run starts, and their numbers which frames "Ignore Empty" has left out.
import { NUMBERED_NAME, type PackedFrame } from './atlas-json.ts';

export interface Run {
  /** Its frames' names without their numbers, such as "hero (legs) #walk". */
  readonly stem: string;
  /** What the runs of one sprite share, such as "hero". Names of another form do not tell, so each run is a sprite. */
  readonly sprite: string;
  /** Whether the names are of Aseprite's default form, whose numbers count from 0. */
  readonly isDefault: boolean;
  /** Its frames' indexes in the sheet. */
  readonly frames: number[];
  /** The number in each frame's name. It is empty if the names have none. */
  readonly numbers: number[];
}

const DEFAULT_NAME = /^(.*?)(?: (0|[1-9]\d*))?\.ase(?:prite)?$/s;

/** One run of all the frames, in which a frame's place is its place in the sheet. */
export function wholeRun(frames: readonly PackedFrame[]): Run {
  return { stem: '', sprite: '', isDefault: false, frames: [...frames.keys()], numbers: [] };
}

export function findRuns(frames: readonly PackedFrame[]): Run[] {
  const runs: Run[] = [];
  const names = frames.map(({ filename = '' }) => filename);
  const some = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  // A sprite of one frame has no number. Numbers that are padded, or that follow no space, are a format of the author's.
  const isDefault =
    names.every((name) => DEFAULT_NAME.test(name)) &&
    new Set(names).size === names.length &&
    (some(/ \d+\.ase\w*$/) ? !some(/ 0\d+\.ase\w*$/) : !some(/\d\.ase\w*$/));
  for (const [index, filename] of names.entries()) {
    const match = (isDefault ? DEFAULT_NAME : NUMBERED_NAME).exec(filename);
    if (!match) return [wholeRun(frames)];
    const [, start, digits = '0', end = ''] = match;
    const stem = start + end.replace(/\.\w+$/, '');
    const last = runs.at(-1);
    if (last?.stem !== stem || Number(digits) <= (last.numbers.at(-1) ?? 0)) {
      const sprite = isDefault ? stem.replace(/( \(.*\))?( #.*)?$/s, '') : `run ${runs.length}`;
      runs.push({ stem, sprite, isDefault, frames: [], numbers: [] });
    }
    runs.at(-1)?.frames.push(index);
    runs.at(-1)?.numbers.push(Number(digits));
  }
  return runs;
}

/** Whether `word` stands in `text` by itself, and not as part of a longer word or number. */
export function hasWord(text: string, word: string): boolean {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
  return spaced(text).includes(spaced(word));
}
