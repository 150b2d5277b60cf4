// bitecs hands out ids from an index that its user supplies. Its own would give the id that was freed last, which
// depends on a world's history and so would differ after a seek. This one gives the lowest that is free.
import { createEntityIndex } from 'bitecs';
import { IdSet } from '../id-set.ts';

type EntityIndex = ReturnType<typeof createEntityIndex>;

/**
 * The first `aliveCount` of `dense` are alive, and the one after them is next. bitecs sets `aliveCount` as the last step
 * of each addition and removal, which is how this index hears of all of them, whoever asked.
 */
export class IdIndex implements EntityIndex {
  readonly dense: number[] = [];
  readonly sparse: number[] = [];
  maxId: number;
  declare readonly versioning: boolean;
  declare readonly versionBits: number;
  declare readonly entityMask: number;
  declare readonly versionShift: number;
  declare readonly versionMask: number;
  readonly free: IdSet;
  /** Told of each id that bitecs adds or removes. */
  readonly onChange: (id: number, isAlive: boolean) => void;
  /** While it is false, as during a restore, the index tells nothing and only does as `offer` says. */
  isFollowing = true;
  private readonly capacity: number;
  private count = 0;

  constructor(capacity: number, onChange: IdIndex['onChange']) {
    const { dense, sparse, aliveCount, maxId, ...settings } = createEntityIndex();
    Object.assign(this, settings);
    this.onChange = onChange;
    this.maxId = this.capacity = capacity;
    this.free = new IdSet(capacity);
    for (let id = 1; id <= capacity; id++) {
      this.sparse[id] = this.dense.push(id) - 1;
      this.free.add(id);
    }
  }

  get aliveCount(): number {
    return this.count;
  }

  set aliveCount(count: number) {
    if (this.isFollowing && count > this.capacity) {
      // bitecs has run out of ids and made one up.
      this.dense.pop();
      this.maxId--;
      throw this.fullError();
    }
    const isAlive = count > this.count;
    this.count = count;
    if (!this.isFollowing) return;
    this.onChange(this.dense[isAlive ? count - 1 : count], isAlive);
    this.offerLowest();
  }

  /** Makes the lowest free id the next, and returns it; or 0 if there is none. */
  offerLowest(): number {
    const id = this.free.next(0);
    if (id !== 0) this.offer(id);
    return id;
  }

  offer(id: number): void {
    const { dense, sparse, count } = this;
    const displaced = dense[count];
    dense[sparse[id]] = displaced;
    sparse[displaced] = sparse[id];
    dense[count] = id;
    sparse[id] = count;
  }

  fullError(): RangeError {
    return new RangeError(
      `Cannot spawn: the world is full at ${this.capacity} entities. Raise "entities" in createWorld, or despawn some.`,
    );
  }
}
