// Where a batch that is bound to a world gets its rows.
import type { QueryTerm } from 'bitecs';
import type { Pool } from '../../ecs/rows/pool.ts';
import { select } from '../../ecs/select.ts';
import type { World } from '../../ecs/world.ts';
import type { NumberArray } from '../backend/array-texture.ts';
import type { SpriteColumns } from './columns.ts';

/** `mask` is each sprite's index in the world's masks, and `entity` its id, for a batch that needs them. */
export type BoundColumns = SpriteColumns & { mask?: NumberArray; entity?: NumberArray };

export interface Binding {
  readonly world: World;
  readonly columns: BoundColumns;
  /** Brings the columns up to date, leaving out the source's rows from `limit` on, and returns how many they hold. */
  read(limit: number): number;
}

/** A pool's live rows are side by side already, so nothing is copied. */
export function bindPool(world: World, pool: Pool, extra?: Partial<BoundColumns>): Binding {
  const { x, y, frame, speedX, speedY } = pool;
  return { world, columns: { x, y, frame, speedX, speedY, ...extra }, read: (limit) => Math.min(pool.count, limit) };
}

/** Copies the rows of the matching entities side by side, so that the cost follows their number, and not capacity. */
export function bindQuery(world: World, terms: readonly QueryTerm[], extra?: Partial<BoundColumns>): Binding {
  const { Position, Velocity, Sprite, Run } = world;
  const capacity = Sprite.has.length;
  const sources: Partial<BoundColumns> = {
    ...{ x: Position.x, y: Position.y, frame: Sprite.frame, speedX: Velocity.x, speedY: Velocity.y },
    ...extra,
  };
  const copies = Object.entries(sources).flatMap(([name, from]) => {
    if (!from) return [];
    if (!(from.length >= capacity))
      throw new RangeError(`Column "${name}" needs a value for each of ${capacity} entities.`);
    // An entity keeps the values of components that it has lost, and of the last owner of its id.
    const has = from === Sprite.frame ? Sprite.has : from === Velocity.x || from === Velocity.y ? Velocity.has : null;
    return { name, from, has, to: new (from.constructor as new (length: number) => NumberArray)(capacity) };
  });
  const ids = new Int32Array(capacity);
  return {
    world,
    columns: Object.fromEntries(copies.map(({ name, to }) => [name, to])) as unknown as BoundColumns,
    read(limit) {
      const entities = select(world, terms);
      let count = 0;
      // The sprites of a run or a pool are in its rows, and not at its own id.
      for (let i = 0; i < entities.length && entities[i] < limit; i++)
        if (!Run.has[entities[i]]) ids[count++] = entities[i];
      for (const { from, has, to } of copies) {
        for (let i = 0; i < count; i++) to[i] = has === null || has[ids[i]] ? from[ids[i]] : 0;
      }
      return count;
    },
  };
}
