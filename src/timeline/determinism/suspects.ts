// Faults that need not show in the registered state during a check, and are faults all the same.
import { hashText } from '../../ecs/state/hash.ts';
import type { Game } from '../game.ts';
import { DeterminismError } from './error.ts';
import { findLooseValues, type LooseValue } from './loose-state.ts';

interface Followed extends LooseValue {
  /** Its digest at each tick of the first play. */
  readonly trail: number[];
  firstChange?: { tick: number; system: string };
}

/** Watches one game through its first play, its rewind, and its second play. */
export class Suspects {
  private readonly game: Game;
  private readonly values: Followed[];
  private readonly descriptions: number[] = [];
  private notRewound: Followed[] = [];
  private readonly findings: { loose?: DeterminismError; described?: DeterminismError } = {};

  constructor(game: Game) {
    this.game = game;
    this.values = findLooseValues(game.world).map((value) => ({ ...value, trail: [] }));
    this.recordTick();
  }

  /** The one that says most. */
  get finding(): DeterminismError | undefined {
    return this.findings.loose ?? this.findings.described;
  }

  /** What the rewind did not bring back, as a sentence for a message. */
  get hint(): string | undefined {
    const [first] = this.notRewound;
    return first && `${first.path} changes and is not part of the state: ${first.fix}.`;
  }

  /** Call it after each system of the first play. */
  noteChanges(system: string): void {
    const { tick } = this.game.world;
    for (const value of this.values) {
      if (!value.firstChange && value.digest() !== value.trail[0]) value.firstChange = { tick, system };
    }
  }

  recordTick(): void {
    for (const { trail, digest, firstChange } of this.values)
      trail.push(firstChange ? digest() : (trail[0] ?? digest()));
    this.descriptions.push(this.describe());
  }

  noteRewind(): void {
    this.notRewound = this.values.filter(({ digest, trail, firstChange }) => firstChange && digest() !== trail[0]);
  }

  compareTick(): void {
    const { tick, lastTick } = this.game;
    for (const { path, fix, mayBeScratch, digest, trail, firstChange } of this.notRewound) {
      // Working memory has the same leftovers once the same ticks have all been played again.
      if (!firstChange || (mayBeScratch && tick < lastTick) || digest() === trail[tick]) continue;
      const message = `System "${firstChange.system}" changes ${path} at tick ${firstChange.tick}, which is not part of the state, so a seek does not bring it back: ${fix}.`;
      this.findings.loose ??= new DeterminismError(message, { ...firstChange, part: path });
    }
    if (this.findings.described || this.describe() === this.descriptions[tick]) return;
    const message = `After a rewind, describe() gives something else at tick ${tick}. ${this.hint ?? 'It reads something that is not part of the state.'}`;
    this.findings.described = new DeterminismError(message, { tick, system: 'describe', part: 'describe()' });
  }

  private describe(): number {
    return hashText(String(JSON.stringify(this.game.describe())));
  }
}
