// A pool hands out the rows of one run and takes them back. The live ones stay at the front, and the run's count is
// theirs, so the shared systems never see a dead row.
import { requireWhole } from '../../bitmap/ranges.ts';
import { addPart, type Column, type Columns, type Component, createColumns, type Schema } from '../state/registry.ts';
import { MAX_ROWS, type World } from '../world.ts';
import { RowColumns } from './row-columns.ts';
import { spawnRun } from './runs.ts';

/** What {@link definePool} takes. */
export interface PoolSettings<S extends Schema> {
  /** The most rows alive at once. They come out of the world's `rows`. */
  capacity: number;
  /** Columns of your own, such as `{ life: Uint16Array }`. */
  fields?: S;
}

/**
 * Many moving sprites of one kind that come and go, such as bullets. It has a typed array for each of its own `fields`,
 * besides those below. The indexes from 0 up to `count` are alive, and an index names a row only until the next
 * `release`.
 * @see {@link definePool}
 */
export type Pool<S extends Schema = Record<never, never>> = RowPool & Columns<S>;

const GONE = -1;

/** What every pool has, whatever its own fields. */
class RowPool {
  /** The name that it was defined with. */
  readonly name: string;
  /** The most rows that can be alive at once. */
  readonly capacity: number;
  /**
   * The entity that stands for the whole pool, in the world and in `world.contacts`. Its components hold for every row.
   */
  readonly entity: number;
  /**
   * Index 0 of the pool is this row of the world's columns. So a row's field of `Walker`, say, is at `first + index`.
   */
  readonly first: number;
  /**
   * `x`, `y`, `speedX`, `speedY` and `frame` are the pool's part of the world's Position, Velocity and Sprite columns.
   */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly speedX: Float32Array;
  readonly speedY: Float32Array;
  readonly frame: Uint8Array;
  /** @internal */
  readonly fields: Readonly<Record<string, Column>>;
  private readonly world: World;
  private readonly counts: Int32Array;
  /** The pool's own columns, and then its part of each `perRow` component's. */
  private readonly others = new RowColumns();
  private rowColumnsSeen: number;
  /** For each index, as a pair of the round of contacts and an index: where its row went, and where its row came from. */
  private readonly wentTo: Int32Array;
  private readonly cameFrom: Int32Array;

  /** @internal Use `definePool`. */
  constructor(world: World, name: string, entity: number, fields: Record<string, Column>) {
    const { Position, Velocity, Sprite, Run } = world;
    const [first, end] = [Run.first[entity], Run.first[entity] + Run.count[entity]];
    this.name = name;
    this.capacity = end - first;
    this.entity = entity;
    this.first = first;
    this.x = Position.x.subarray(first, end);
    this.y = Position.y.subarray(first, end);
    this.speedX = Velocity.x.subarray(first, end);
    this.speedY = Velocity.y.subarray(first, end);
    this.frame = Sprite.frame.subarray(first, end);
    this.fields = fields;
    this.world = world;
    this.counts = Run.count;
    for (const column of Object.values(fields)) this.others.add(column);
    this.rowColumnsSeen = world.registry.rowColumns.indexOf(Sprite.frame) + 1;
    this.wentTo = new Int32Array(2 * this.capacity);
    this.cameFrom = new Int32Array(2 * this.capacity);
    Run.count[entity] = 0;
  }

  /** How many rows are alive. */
  get count(): number {
    return this.counts[this.entity];
  }

  /** Whether `emit` would throw. */
  get isFull(): boolean {
    return this.count === this.capacity;
  }

  /**
   * Adds a row and returns its index. Your own fields start at 0, and so do the row's fields of a component such as
   * `Walker`. It throws a `RangeError` if the pool is full.
   */
  emit(x = 0, y = 0, speedX = 0, speedY = 0, frame = 0): number {
    const index = this.count;
    if (index === this.capacity) {
      throw new RangeError(`Pool "${this.name}" is full at ${index} rows. Raise its capacity, or test isFull first.`);
    }
    this.counts[this.entity]++;
    this.write(index, x, y, speedX, speedY, frame);
    return index;
  }

  /** Removes a row by moving the last one into its place. A loop that releases should therefore count downwards. */
  release(index: number): void {
    const last = this.count - 1;
    if (!(Number.isInteger(index) && index >= 0 && index <= last)) {
      throw new RangeError(`Pool "${this.name}" has ${last + 1} live rows, so it cannot release index ${index}.`);
    }
    const { x, y, speedX, speedY, frame } = this;
    x[index] = x[last];
    y[index] = y[last];
    speedX[index] = speedX[last];
    speedY[index] = speedY[last];
    frame[index] = frame[last];
    this.otherColumns().copy(last, index);
    // Snapshots pass over dead rows, and so need them to be 0.
    this.write(last, 0, 0, 0, 0, 0);
    this.counts[this.entity] = last;
    this.noteMove(last, index);
  }

  /** Releases every row. */
  clear(): void {
    while (this.count > 0) this.release(this.count - 1);
  }

  /**
   * Turns a `row` or `targetRow` of this tick's contacts into the index that it has now, whatever has been released
   * since. It returns -1 if that row has itself been released, or is not one of this pool's.
   */
  indexOf(row: number): number {
    const index = row - this.first;
    if (!(index >= 0 && index < this.capacity)) return GONE;
    const now = this.lookUp(this.wentTo, index);
    return now < this.count ? now : GONE;
  }

  private write(index: number, x: number, y: number, speedX: number, speedY: number, frame: number): void {
    this.x[index] = x;
    this.y[index] = y;
    this.speedX[index] = speedX;
    this.speedY[index] = speedY;
    this.frame[index] = frame;
    this.otherColumns().clear(index);
  }

  /** A `perRow` component may be defined after the pool. */
  private otherColumns(): RowColumns {
    const { rowColumns } = this.world.registry;
    while (this.rowColumnsSeen < rowColumns.length) {
      this.others.add(rowColumns[this.rowColumnsSeen++].subarray(this.first, this.first + this.capacity));
    }
    return this.others;
  }

  private noteMove(from: number, to: number): void {
    if (this.world.contacts.count === 0) return;
    const { wentTo, cameFrom } = this;
    const moved = this.lookUp(cameFrom, from);
    const released = this.lookUp(cameFrom, to);
    this.note(wentTo, moved, to);
    this.note(wentTo, released, GONE);
    this.note(cameFrom, to, moved);
    this.note(cameFrom, from, GONE);
  }

  /** An entry from an earlier round of contacts counts as "has not moved", which saves clearing the tables. */
  private lookUp(table: Int32Array, index: number): number {
    return table[2 * index] === this.world.contacts.round ? table[2 * index + 1] : index;
  }

  private note(table: Int32Array, index: number, value: number): void {
    if (index === GONE) return;
    table[2 * index] = this.world.contacts.round;
    table[2 * index + 1] = value;
  }
}

/**
 * Makes an empty pool of moving sprites that lasts the whole game. Call it in the rules' `createWorld`, in a world
 * whose `rows` has room for its `capacity`. The `components`, such as `Projectile` or `Acceleration`, go on
 * `pool.entity` and hold for every row.
 * @example
 * ```ts
 * const shots = definePool(world, 'shots', { capacity: 500, fields: { life: Uint8Array } }, world.Projectile);
 * const index = shots.emit(x, y, 4, 0);
 * shots.life[index] = 90;
 * for (let i = shots.count - 1; i >= 0; i--) if (--shots.life[i] === 0) shots.release(i);
 * ```
 */
export function definePool<S extends Schema = Record<never, never>>(
  world: World,
  name: string,
  { capacity, fields: schema }: PoolSettings<S>,
  ...components: Component[]
): Pool<S> {
  const { pools, input, spareRows, usedRows } = world.registry;
  if (input) throw new Error(`Pool "${name}" was defined after the game began. Define it in the rules’ createWorld.`);
  if (pools.some((pool) => pool.name === name)) throw new Error(`The world already has "${name}". Pick another name.`);
  requireWhole(`The capacity of pool "${name}"`, capacity, 1, MAX_ROWS);
  if (capacity > spareRows - usedRows) {
    throw new RangeError(`Pool "${name}" does not fit. Raise "rows" in createWorld to ${usedRows + capacity}.`);
  }
  const fields = createColumns(schema ?? {}, capacity);
  const pool = new RowPool(world, name, spawnRun(world, { count: capacity }, ...components), fields);
  const bounds = [0, 0];
  const rowsInUse = (): number[] => bounds.fill(pool.count, 1);
  for (const [field, column] of Object.entries(fields)) {
    if (field in pool) throw new Error(`Pool "${name}" cannot have a field named "${field}". Rename the field.`);
    addPart(world, `bulwark.pool.${name}.${field}`, column, { rowsInUse });
    Object.defineProperty(pool, field, { value: column, enumerable: true });
  }
  pools.push(pool);
  return pool as Pool<S>;
}
