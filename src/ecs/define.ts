// The ways in which a game declares its state: components, arrays, plain values and bitmaps.
import { observe, onAdd, onRemove } from 'bitecs';
import type { Bitmap } from '../terrain/bitmap.ts';
import { ChunkStore } from '../terrain/chunks.ts';
import { IdSet } from './id-set.ts';
import {
  addPart,
  type Column,
  type Columns,
  type Component,
  createColumn,
  createColumns,
  type Listed,
  MEMBERS,
  noteNewStructure,
  type Registered,
  type Schema,
} from './registry.ts';
import { idsAndRowsInUse, idsInUse } from './used-rows.ts';

/** An array that is part of the game's state. */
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
 * A component whose columns belong to this world. An entity that gains it starts with every field at 0.
 * With `perRow`, the columns also cover the rows of runs.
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
): Fields & Component & Listed {
  const { registry } = world;
  const columns = Object.values(fields);
  const has = createColumn(Uint8Array, registry.capacity + 1);
  for (const [field, column] of Object.entries<Column>({ ...fields, has })) {
    const perRow = column.length > has.length;
    addPart(world, `${name}.${field}`, column, { rowsInUse: (perRow ? idsAndRowsInUse : idsInUse)(registry) });
    if (perRow) registry.rowColumns.push(column);
  }
  const members = new IdSet(registry.capacity);
  const component = Object.defineProperty({ has, ...fields }, MEMBERS, { value: members }) as Fields &
    Component &
    Listed;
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

type Widened<T> = { -readonly [Key in keyof T]: T[Key] extends boolean ? boolean : number };

/** A plain object of numbers and booleans that is part of the game's state. */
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

/** Makes a bitmap part of the game's state, and returns its index in `world.bitmaps`. */
export function defineBitmap(world: Registered & { bitmaps: Bitmap[] }, name: string, bitmap: Bitmap): number {
  addPart(world, name, bitmap.pixels, { afterWrite: () => bitmap.load(bitmap.pixels), chunks: new ChunkStore(bitmap) });
  return world.bitmaps.push(bitmap) - 1;
}
