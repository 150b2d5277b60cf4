// Every saved game stands alone: nothing that happens to one can spoil another.
import { createNanoEvents } from 'nanoevents';
import { Database } from './database.ts';
import { collectEarlierGames } from './earlier-games.ts';
import { type Entry, findPlace, follows, placedAt, type Summary } from './entry.ts';
import type { Store } from './store.ts';
import { collectTails } from './stored-tails.ts';

export class SavedGames {
  /** `change` is emitted when another tab has stored or deleted a game, and `refused` when the browser begins to refuse one. */
  readonly events = createNanoEvents<{ change(): void; refused(summary: Summary): void }>();
  readonly store: Store;
  private readonly database: Database;
  private readonly otherTabs: BroadcastChannel;
  /** As the database last had them. */
  private stored = new Map<string, Summary>();
  /** The games that the browser refused, which only this tab has. */
  private readonly held = new Map<string, Entry>();
  private readonly onTheirWay = new Map<string, Summary>();
  private queue: Promise<unknown> = Promise.resolve();
  private latestMs = 0;

  constructor(store: Store, signal?: AbortSignal) {
    this.store = store;
    this.database = new Database(store.prefix.replace(/:$/, ''));
    this.otherTabs = new BroadcastChannel(store.prefix);
    this.otherTabs.onmessage = async ({ data: hasMadeRoom }) => {
      // Not after any change: two full tabs would set each other off for ever.
      await this.inTurn(() => this.readAgain(hasMadeRoom));
      this.events.emit('change');
    };
    document.addEventListener('visibilitychange', () => this.inTurn(() => this.retry()), { signal });
    signal?.addEventListener('abort', async () => {
      await this.settled();
      this.otherTabs.close();
      this.database.close();
    });
  }

  /** Every game, without reading one. It shows this tab's changes at once, and the others' after a `refresh`. */
  get summaries(): Summary[] {
    const ids = new Set([...this.stored.keys(), ...this.held.keys(), ...this.onTheirWay.keys()]);
    return [...ids].flatMap((id) => this.summaryOf(id) ?? []);
  }

  summaryOf(id: string): Summary | undefined {
    return this.onTheirWay.get(id) ?? this.held.get(id)?.summary ?? this.stored.get(id);
  }

  isStored(id: string): boolean {
    return this.stored.has(id);
  }

  isHeld(id: string): boolean {
    return this.held.has(id);
  }

  /** A time for `playedAt` and `openedAt`, which rises even if the clock is set back. */
  now(): number {
    this.latestMs = Math.max(Date.now(), this.latestMs + 1);
    return this.latestMs;
  }

  /** Brings in what is in localStorage, from closed tabs and earlier releases, and reads the summaries. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.readAgain(true);
      const heldSources = new Set([...this.held.values()].map(({ source }) => source));
      await this.write(collectEarlierGames(this.store, this.now()).filter(({ source }) => !heldSources.has(source)));
      await this.write(collectTails(this.store));
    });
  }

  read(id: string): Promise<Entry | undefined> {
    return this.inTurn(async () => {
      const held = this.held.get(id);
      const stored = held?.save ? undefined : await this.database.read(id).catch(() => undefined);
      return held ? { ...held, save: held.save ?? stored?.save } : stored;
    });
  }

  /** Stores a game, or else holds it. Resolves to whether the database now has this very save under its id. */
  async put(entry: Entry): Promise<boolean> {
    const { summary } = entry;
    const { id } = summary;
    this.show(summary);
    return this.inTurn(async () => {
      // Another tab's tail needs the save that this one would replace, so it goes first.
      const tails = collectTails(this.store, id).filter(
        (other) => !follows(summary, other.summary) && !follows(other.summary, summary),
      );
      const wasRefused = this.held.get(id)?.summary.lineage.at(-1)?.[0] === summary.lineage.at(-1)?.[0];
      const written = await this.write([...tails, entry]);
      if (this.onTheirWay.get(id) === summary) this.onTheirWay.delete(id);
      if (written) await this.retry();
      else if (!wasRefused && this.held.size > 0) this.events.emit('refused', summary);
      return written?.at(-1)?.id === id;
    });
  }

  /** Lists a game whose save is on its way. */
  show(summary: Summary): void {
    const listed = this.summaryOf(summary.id);
    if (!listed || follows(summary, listed)) this.onTheirWay.set(summary.id, summary);
  }

  /** Stores a game only if there is room. */
  add(entry: Entry): Promise<boolean> {
    return this.inTurn(async () => (await this.tryToWrite([entry])) !== undefined);
  }

  /** Changes what is said about a game. With `asOf`, only while it has not been played on since. */
  amend(id: string, changes: Partial<Summary>, asOf?: Summary): Promise<void> {
    const amended = (summary: Summary): Summary =>
      !asOf || follows(asOf, summary) ? Object.assign(summary, changes) : summary;
    return this.changeBoth(
      () => [this.onTheirWay.get(id), this.held.get(id)?.summary, this.stored.get(id)].map((it) => it && amended(it)),
      () => this.database.amend(id, amended),
    );
  }

  /** Deletes games as they were seen. One that another tab has played on since then stays. */
  async delete(games: readonly Summary[]): Promise<void> {
    if (games.length === 0) return;
    const seen = new Map(games.map((summary) => [summary.id, summary]));
    const isMeant = (summary: Summary | undefined): boolean => {
      const asSeen = summary && seen.get(summary.id);
      return asSeen !== undefined && follows(asSeen, summary as Summary);
    };
    const forget = (): void => {
      for (const id of seen.keys()) {
        if (isMeant(this.held.get(id)?.summary)) this.held.get(id)?.release?.();
        if (isMeant(this.held.get(id)?.summary)) this.held.delete(id);
        for (const each of [this.stored, this.onTheirWay]) if (isMeant(each.get(id))) each.delete(id);
      }
      for (const tail of collectTails(this.store)) if (isMeant(tail.summary)) tail.release?.();
    };
    await this.changeBoth(forget, async () => {
      // A tail that is left is another tab's, and needs its save.
      const playedOn = collectTails(this.store).map(({ summary }) => summary.id);
      const ids = [...seen.keys()].filter((id) => !playedOn.includes(id));
      if ((await this.database.deleteAll(ids, isMeant)) < seen.size) await this.readAgain(false);
      this.otherTabs.postMessage(true);
    });
    await this.inTurn(() => this.retry());
  }

  /** Resolves once nothing is left to do. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.queue; await last) last = this.queue;
  }

  /** The list changes at once, and again in its turn, since what is ahead in the queue may put the old state back. */
  private changeBoth(inMemory: () => unknown, inDatabase: () => Promise<unknown>): Promise<void> {
    inMemory();
    return this.inTurn(async () => {
      inMemory();
      // Where the database is blocked, memory is all that there is.
      await inDatabase().catch(() => {});
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async readAgain(mayHaveRoom: boolean): Promise<void> {
    const summaries = await this.database.readSummaries().catch(() => [...this.stored.values()]);
    this.stored = new Map(summaries.map((summary) => [summary.id, summary]));
    for (const { playedAt, openedAt, lineage } of summaries) {
      // A moved game's first count is the time of its move.
      this.latestMs = Math.max(this.latestMs, playedAt, openedAt, lineage[0][1]);
    }
    // Another tab may have played a held game on.
    const held = [...this.held.values()];
    this.held.clear();
    for (const entry of held) await this.hold(entry);
    if (mayHaveRoom) await this.retry();
  }

  private async retry(): Promise<void> {
    for (const entry of [...this.held.values()]) await this.tryToWrite([entry]);
  }

  private async write(entries: readonly Entry[]): Promise<(Summary | undefined)[] | undefined> {
    const written = await this.tryToWrite(entries);
    if (!written) for (const entry of entries) await this.hold(entry);
    return written;
  }

  private async tryToWrite(entries: readonly Entry[]): Promise<(Summary | undefined)[] | undefined> {
    const written = entries.length === 0 ? [] : await this.database.putAll(entries).catch(() => undefined);
    if (!written) return undefined;
    for (const entry of entries) {
      entry.release?.();
      if (this.held.get(entry.summary.id) === entry) this.held.delete(entry.summary.id);
    }
    for (const summary of written.filter((each) => each !== undefined)) {
      const held = this.held.get(summary.id);
      if (held && follows(summary, held.summary)) this.held.delete(summary.id);
      this.stored.set(summary.id, summary);
    }
    // What was not stored under its own id has met a game that this tab had not heard of.
    if (entries.some(({ summary }, i) => written[i]?.id !== summary.id)) await this.readAgain(false);
    if (written.some(Boolean)) this.otherTabs.postMessage(false);
    return written;
  }

  private async hold(entry: Entry): Promise<void> {
    const { summary, save, tail } = entry;
    const id = await findPlace({ summary }, (each) => this.held.get(each)?.summary ?? this.stored.get(each));
    // A tail that has no save to go on from waits in localStorage.
    if (id === undefined || !(save || tail?.from === 0 || (id === summary.id && this.summaryOf(id)))) return;
    // It takes over from the entry that it replaces, and so releases what that one came from.
    const before = this.held.get(id);
    const origin = before?.source ? before : entry;
    this.held.set(id, { ...origin, summary: placedAt(id, entry), save: save ?? before?.save, tail });
  }
}
