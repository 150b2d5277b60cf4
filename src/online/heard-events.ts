// Remembers the events of the ticks that may be played again, so that each is heard once, and one that did not happen is
// taken back.
import type { EventRing, GameEvent } from '../ecs/events.ts';

/**
 * An event of a match. Unlike a game's, it is not used again, so it may be kept.
 * @see {@link joinMatch}
 */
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

interface News {
  readonly topic: 'event' | 'cancel';
  readonly event: MatchEvent;
}

export class HeardEvents {
  /** The types that are heard only once their tick is confirmed. */
  readonly waitingTypes = new Set<string>();
  private readonly byTick = new Map<number, Entry[]>();
  /** What is not yet among the news. An entry whose id is 0 has never been. */
  private come: Entry[] = [];
  private gone: Entry[] = [];
  /** Last first. */
  private news: News[] = [];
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

  /** The next thing to tell. A listener that causes more does not change their order. */
  next(): News | undefined {
    if (this.news.length === 0 && this.come.length + this.gone.length > 0) this.news = this.gatherNews().reverse();
    return this.news.pop();
  }

  private gatherNews(): News[] {
    const { come, gone } = this;
    [this.come, this.gone] = [[], []];
    const correctable = groupBy(gone.toReversed(), ({ type }) => type);
    for (const entry of gone) entry.isCorrection = false;
    for (const entry of come) {
      const corrected = correctable.get(entry.type)?.pop();
      if (corrected) corrected.isCorrection = entry.isCorrection = true;
      entry.id = corrected?.id ?? ++this.lastId;
    }
    return [
      ...gone.map((entry): News => ({ topic: 'cancel', event: { ...entry } })),
      ...come.map((entry): News => ({ topic: 'event', event: { ...entry } })),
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
