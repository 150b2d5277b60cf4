// The ways in which a game declares its state: components, arrays, plain values and bitmaps.
import { observe, onAdd, onRemove } from 'bitecs';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { BitmapChunks } from '../bitmap/bitmap-chunks.ts';
import { IdSet } from './id-set.ts';
import {
  addPart,
  type Column,
  type Columns,
  type Component,
  createColumn,
  createColumns,
  MEMBERS,
  noteNewStructure,
  type Registered,
  type Schema,
} from './state/registry.ts';
import { idsAndRowsInUse, idsInUse } from './state/used-rows.ts';

/**
 * Makes a typed array of zeros that is part of the game's state, so that it is rewound, saved and hashed. Call it in
 * the rules' `createWorld`. The `name` must be new to the world, and must stay the same for old saves and replays to
 * open.
 * @example
 * ```ts
 * const inventory = defineArray(world, 'inventory', Uint8Array, 10);
 * inventory[3] = 1;
 * ```
 */
export function defineArray<T extends Schema[string]>(
  world: Registered,
  name: string,
  Type: T,
  length: number,
): Columns<{ it: T }>['it'] {
  const array = createColumn(Type, length);
  addPart(world, name, array as Column);
  return array;
}

/**
 * Makes a bitecs component that has a typed array for each field, indexed by entity id, and is part of the game's
 * state. An entity that gains it starts with every field at 0. Call it in the rules' `createWorld`.
 *
 * A field cannot be named `has`, `component` or `data`. With `perRow`, the arrays also cover the rows of pools and
 * runs.
 * @example
 * ```ts
 * const Health = defineComponent(world, 'Health', { points: Int16Array });
 * const worm = spawn(world, Health, world.Position);
 * Health.points[worm] = 100;
 * ```
 */
export function defineComponent<S extends Schema>(
  world: Registered,
  name: string,
  schema: S,
  { perRow = false }: { perRow?: boolean } = {},
): Component<S> {
  // bitecs takes a component with a `component` or `data` field for a setter.
  const reserved = ['has', 'component', 'data'].find((field) => field in schema);
  if (reserved) throw new Error(`Component ${name} cannot have a field named "${reserved}". Rename the field.`);
  const { capacity, spareRows } = world.registry;
  const length = capacity + 1 + (perRow ? spareRows : 0);
  return registerComponent(world, name, createColumns(schema, length)) as Component<S>;
}

/** A component over columns that exist already. */
export function registerComponent<Fields extends Record<string, Column>>(
  world: Registered,
  name: string,
  fields: Fields,
): Fields & Component {
  const { registry } = world;
  const columns = Object.values(fields);
  const has = createColumn(Uint8Array, registry.capacity + 1);
  for (const [field, column] of Object.entries<Column>({ ...fields, has })) {
    const perRow = column.length > has.length;
    addPart(world, `${name}.${field}`, column, {
      rowsInUse: perRow ? idsAndRowsInUse(registry, column) : idsInUse(registry),
    });
    if (perRow) registry.rowColumns.push(column);
  }
  const members = new IdSet(registry.capacity);
  const component = Object.defineProperty({ has, ...fields }, MEMBERS, { value: members }) as Fields & Component;
  registry.components.set(name, component);
  observe(world, onAdd(component), (entity: number) => {
    has[entity] = 1;
    for (const column of columns) column[entity] = 0;
    members.add(entity);
    noteNewStructure(registry);
  });
  observe(world, onRemove(component), (entity: number) => {
    has[entity] = 0;
    members.delete(entity);
    noteNewStructure(registry);
  });
  return component;
}

/** The same fields, each as any number or any boolean, and writable. */
type Widened<T> = { -readonly [Key in keyof T]: T[Key] extends boolean ? boolean : number };

/**
 * Makes a plain object of numbers and booleans that is part of the game's state. Call it in the rules' `createWorld`.
 * Only the fields of `initial` are state, and any other kind of value throws a `TypeError`: for a list, use
 * {@link defineArray}.
 * @example
 * ```ts
 * const tally = defineState(world, 'tally', { score: 0, isOver: false });
 * tally.score += 10;
 * ```
 */
export function defineState<T extends Record<string, number | boolean>>(
  world: Registered,
  name: string,
  initial: T,
): Widened<T> {
  const state: Record<string, number | boolean> = { ...initial };
  for (const [key, first] of Object.entries(initial)) {
    if (typeof first !== 'number' && typeof first !== 'boolean') {
      throw new TypeError(`State ${name}.${key} must be a number or a boolean. For a list, use defineArray.`);
    }
    const cell = new Float64Array(1);
    addPart(world, `${name}.${key}`, cell, {
      beforeRead: () => {
        cell[0] = Number(state[key]);
      },
      afterWrite: () => {
        const value = cell[0];
        // A small integer read from a Float64Array would otherwise slow every later use of the field.
        state[key] = typeof first === 'boolean' ? value !== 0 : Object.is(value | 0, value) ? value | 0 : value;
      },
    });
  }
  return state as Widened<T>;
}

/**
 * Makes a bitmap part of the game's state, and returns its index in `world.bitmaps`. Call it in the rules'
 * `createWorld`. The bitmap stops nothing: for ground that projectiles hit, use {@link spawnTerrain}.
 * @example
 * ```ts
 * const fog = new Bitmap(world.width, world.height);
 * defineBitmap(world, 'fog', fog);
 * ```
 */
export function defineBitmap(world: Registered & { bitmaps: Bitmap[] }, name: string, bitmap: Bitmap): number {
  addPart(world, name, bitmap.pixels, {
    afterWrite: () => bitmap.load(bitmap.pixels),
    chunks: new BitmapChunks(bitmap),
  });
  return world.bitmaps.push(bitmap) - 1;
}
