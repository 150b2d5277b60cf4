import type { WordsVisitor } from '../../bitmap/shared-chunks.ts';
import type { World } from '../world.ts';
import { HashMixer, mixWords } from './hash.ts';
import type { Part } from './registry.ts';
import { copiedWords, type Snapshot } from './snapshot.ts';

/** A step is this many words of a column, a row of a bitmap or a chunk of a terrain. */
const STEP_WORDS = 1024;

/** What `hashWorld` gives at one moment, worked out in steps from a snapshot of it while the world moves on. */
export class SpreadHash {
  readonly tick: number;
  /** About the most steps that it takes. */
  readonly steps: number;
  private readonly parts: readonly Part[];
  private readonly snapshot: Snapshot;
  private readonly mixer: HashMixer;
  private readonly mix: WordsVisitor;
  private part = 0;
  private cursor = 0;

  /** The snapshot must have just been taken, and must stay as it is until `advance` has given the hash. */
  constructor(world: World, snapshot: Snapshot) {
    this.tick = world.tick;
    this.parts = [...world.registry.parts];
    this.snapshot = snapshot;
    this.mixer = new HashMixer(world.tick);
    this.mix = mixWords.bind(null, this.mixer.lanes);
    this.steps = copiedWords(world) / STEP_WORDS;
    for (const { chunks, wordRanges } of this.parts) {
      this.steps += chunks?.mostReads ?? wordRanges.length;
    }
  }

  /** Takes this many more steps. Returns the hash once there are none left. */
  advance(steps: number): string | undefined {
    const { parts, mixer } = this;
    for (let left = steps; left > 0 && this.part < parts.length; left--) {
      if (this.cursor === 0) mixer.begin(parts[this.part].name);
      this.cursor = this.snapshot.read(this.part, this.cursor, STEP_WORDS, this.mix);
      if (this.cursor >= 0) continue;
      mixer.end();
      this.part++;
      this.cursor = 0;
    }
    return this.part < parts.length ? undefined : mixer.text;
  }
}
