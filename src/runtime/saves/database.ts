// The games in IndexedDB. Each change is one transaction, so a tab may close at any moment.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Entry, findPlace, placedAt, type Summary, type Tail } from './entry.ts';

interface Tables extends DBSchema {
  summaries: { key: string; value: Summary };
  saves: { key: string; value: object };
  tails: { key: string; value: Tail };
  /** The `source` of each entry that was moved here, so that a move that is repeated changes nothing. */
  moved: { key: string; value: true };
}

const VERSION = 1;
const TABLES = ['summaries', 'saves', 'tails', 'moved'] as const;

type Change = IDBPTransaction<Tables, typeof TABLES, 'readwrite'>;

export class Database {
  private readonly name: string;
  private connection: Promise<IDBPDatabase<Tables>> | undefined;

  constructor(name: string) {
    this.name = name;
  }

  async readSummaries(): Promise<Summary[]> {
    return (await this.connect()).getAll('summaries');
  }

  async read(id: string): Promise<Entry | undefined> {
    const reading = (await this.connect()).transaction(TABLES);
    const [summary, save, tail] = await Promise.all([
      reading.objectStore('summaries').get(id),
      reading.objectStore('saves').get(id),
      reading.objectStore('tails').get(id),
      reading.done,
    ]);
    return summary && { summary, save, tail };
  }

  /** Stores all or none. Gives each summary as it was stored, or undefined for an entry that had nothing new. */
  putAll(entries: readonly Entry[]): Promise<(Summary | undefined)[]> {
    // The only other copy of a moved game is about to be removed, so this one must have reached the disk.
    const durability = entries.some(({ source }) => source) ? 'strict' : 'default';
    return this.change(async (change) => {
      const summaries = [];
      for (const entry of entries) summaries.push(await put(change, entry));
      return summaries;
    }, durability);
  }

  /** `amended` is given the summary as it is stored. */
  amend(id: string, amended: (summary: Summary) => Summary): Promise<void> {
    return this.change(async (change) => {
      const summaries = change.objectStore('summaries');
      const summary = await summaries.get(id);
      if (summary) await summaries.put(amended(summary), id);
    });
  }

  /** Deletes those that are still meant as they are stored now, and returns how many of `ids` are gone. */
  deleteAll(ids: readonly string[], isMeant: (summary: Summary) => boolean): Promise<number> {
    return this.change(async (change) => {
      const summaries = await Promise.all(ids.map((id) => change.objectStore('summaries').get(id)));
      const gone = ids.filter((_, i) => !summaries[i] || isMeant(summaries[i]));
      const tables = ['summaries', 'saves', 'tails'] as const;
      await Promise.all(tables.flatMap((table) => gone.map((id) => change.objectStore(table).delete(id))));
      return gone.length;
    });
  }

  close(): void {
    this.connection?.then((open) => open.close()).catch(() => {});
    this.connection = undefined;
  }

  private async change<Result>(
    work: (change: Change) => Promise<Result>,
    durability: IDBTransactionDurability = 'default',
  ): Promise<Result> {
    const change = (await this.connect()).transaction(TABLES, 'readwrite', { durability });
    const working = work(change).catch((error) => {
      // A request that fails ends its transaction, but one that throws would leave half a change to be committed.
      if (!change.error) change.abort();
      throw error;
    });
    const [result] = await Promise.all([working, change.done]);
    return result;
  }

  private async connect(): Promise<IDBPDatabase<Tables>> {
    const close = (): void => this.close();
    this.connection ??= openDB<Tables>(this.name, VERSION, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
      blocking: close,
      terminated: close,
    });
    return this.connection.catch((error) => {
      close();
      throw error;
    });
  }
}

async function put(change: Change, entry: Entry): Promise<Summary | undefined> {
  const [summaries, saves, tails] = [
    change.objectStore('summaries'),
    change.objectStore('saves'),
    change.objectStore('tails'),
  ];
  const { source, tail } = entry;
  if (source && (await change.objectStore('moved').get(source))) return undefined;
  if (source) await change.objectStore('moved').put(true, source);
  const id = await findPlace(entry, (each) => summaries.get(each));
  if (id === undefined) return undefined;
  // A tail goes on from the save that is there. If it has become a game of its own, it needs a copy.
  const hasSave = (await saves.getKey(id)) !== undefined;
  const save = entry.save ?? (hasSave ? undefined : await saves.get(entry.summary.id));
  if (!save && !hasSave && tail?.from !== 0) return undefined;
  const summary = placedAt(id, entry);
  if (save) await saves.put(save, id);
  await (tail ? tails.put(tail, id) : tails.delete(id));
  await summaries.put(summary, id);
  return summary;
}
