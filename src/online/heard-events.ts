// Remembers the events of the ticks that may be played again, so that each is heard once, and one that did not happen is
// taken back.
import type { EventRing, GameEvent } from '../ecs/events.ts';

/** An event of a match. Unlike a game's, it is not used again, so it may be kept. */
export interface MatchEvent extends Readonly<GameEvent> {
  /** A cancel has the `id` of the event that it takes back. */
  readonly id: number;
  /**
   * True if a rollback only changed the event's tick or its numbers. It is then cancelled and heard again with the same
   * `id`, both times with this set, and a sound may simply go on.
   */
  readonly isCorrection: boolean;
}

type Entry = { -readonly [Field in keyof MatchEvent]: MatchEvent[Field] };

export class HeardEvents {
  /** The types that are heard only once their tick is confirmed. */
  readonly waitingTypes = new Set<string>();
  private readonly byTick = new Map<number, Entry[]>();
  /** Since the last `tell`. An entry whose id is 0 has not been told. */
  private come: Entry[] = [];
  private gone: Entry[] = [];
  private lastId = 0;

  played(tick: number, events: EventRing, cursor: number): void {
    const before = this.byTick.get(tick);
    if (!before && events.total === cursor) return;
    const unmatched = groupBy(before ?? [], keyOf);
    const now: Entry[] = [];
    events.read(cursor, (event) => {
      const known = before && unmatched.get(keyOf(event))?.pop();
      const entry = known ?? { ...event, id: 0, isCorrection: false };
      now.push(entry);
      if (!known && !this.waitingTypes.has(entry.type)) this.come.push(entry);
    });
    this.byTick.set(tick, now);
    for (const entries of unmatched.values()) this.takeBack(entries);
  }

  /** The tick will not be played again. */
  confirm(tick: number): void {
    for (const entry of this.byTick.get(tick) ?? []) {
      if (entry.id === 0 && this.waitingTypes.has(entry.type)) this.come.push(entry);
    }
    this.byTick.delete(tick);
  }

  /** Takes back all that is not confirmed. */
  dropGuesses(): void {
    for (const entries of this.byTick.values()) this.takeBack(entries);
    this.byTick.clear();
  }

  /** Returns what has changed since the last call. */
  tell(): [topic: 'cancel' | 'event', event: MatchEvent][] {
    const { come, gone } = this;
    if (come.length + gone.length === 0) return [];
    [this.come, this.gone] = [[], []];
    const correctable = groupBy(gone.toReversed(), ({ type }) => type);
    for (const entry of gone) entry.isCorrection = false;
    for (const entry of come) {
      const corrected = correctable.get(entry.type)?.pop();
      if (corrected) corrected.isCorrection = entry.isCorrection = true;
      entry.id = corrected?.id ?? ++this.lastId;
    }
    return [
      ...gone.map((entry): ['cancel', MatchEvent] => ['cancel', { ...entry }]),
      ...come.map((entry): ['event', MatchEvent] => ['event', { ...entry }]),
    ];
  }

  private takeBack(entries: readonly Entry[]): void {
    for (const entry of entries) if (entry.id !== 0) this.gone.push(entry);
  }
}

function keyOf({ type, a, b, c }: GameEvent): string {
  return `${a} ${b} ${c} ${type}`;
}

function groupBy(entries: readonly Entry[], nameOf: (entry: Entry) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const name = nameOf(entry);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(entry);
  }
  return groups;
}
