import { HashMixer, mixRanges, mixWords } from './hash.ts';
import { type Part, wordsInUse } from './registry.ts';
import type { Snapshot } from './snapshot.ts';
import type { World } from './world.ts';

/** The most words between two chances to stop. */
const STRETCH_WORDS = 2048;

/** What `hashWorld` gives at one moment, worked out a little at a time from a snapshot of it while the world moves on. */
export class SpreadHash {
  readonly tick: number;
  private readonly mixer: HashMixer;
  private readonly steps: Generator<void, void>;
  /** How many more words may be mixed before the next stop. */
  private allowance = 0;

  /** The snapshot must have just been taken, and must stay as it is until `advance` has given the hash. */
  constructor(world: World, snapshot: Snapshot) {
    const later: number[] = [];
    this.tick = world.tick;
    this.mixer = new HashMixer(world.tick);
    world.registry.parts.forEach((part, index) => {
      // A terrain's words are only hashes of its chunks, and a snapshot does not hold them.
      if (!part.chunks || part.chunks.bitmap) later.push(index);
      else {
        part.beforeRead?.();
        mixRanges(this.mixer.begin(part.name), part.words, wordsInUse(part));
        this.mixer.end();
      }
    });
    this.steps = this.mixParts(world.registry.parts, later, snapshot);
  }

  /** Mixes about this many more words. Returns the hash once there are none left. */
  advance(words: number): string | undefined {
    this.allowance = words;
    return this.steps.next().done ? this.mixer.text : undefined;
  }

  private *mixParts(parts: readonly Part[], indexes: number[], snapshot: Snapshot): Generator<void, void> {
    for (const index of indexes) {
      const lanes = this.mixer.begin(parts[index].name);
      const mix = (words: Int32Array, from: number, to: number, place: number): void => {
        mixWords(lanes, words, from, to, place);
        this.allowance -= to - from;
      };
      for (let next = 0; next >= 0; next = snapshot.read(index, next, STRETCH_WORDS, mix))
        if (this.allowance <= 0) yield;
      this.mixer.end();
    }
  }
}
