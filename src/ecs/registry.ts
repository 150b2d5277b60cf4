// Everything that a game remembers is registered here by name, so that snapshots and hashes miss nothing.
import { type createEntityIndex, observe, onAdd, onRemove } from 'bitecs';
import type { Bitmap } from '../terrain/bitmap.ts';
import type { SimdRows } from './simd/simd.ts';

export type Column =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

type ColumnType = new (buffer: ArrayBuffer, offset: number, length: number) => Column;
type Schema = Record<string, ColumnType & { BYTES_PER_ELEMENT: number }>;

/** A bitecs component: a typed array for each field, and `has`, which is 1 for the entities that have it. */
export type Component<S extends Schema = Record<never, never>> = {
  readonly [Field in keyof S]: S[Field] extends { prototype: infer Array } ? Array : never;
} & { readonly has: Uint8Array };

/** One named piece of state. */
export interface Part {
  readonly name: string;
  /** The live bytes, padded to whole words. */
  readonly words: Int32Array;
  /** For state that is kept elsewhere or has something derived from it: bring `words` up to date, and act on them. */
  readonly beforeRead?: () => void;
  readonly afterWrite?: () => void;
}

export interface Registry {
  /** The highest entity id. */
  readonly capacity: number;
  readonly alive: Uint8Array;
  readonly entityIndex: ReturnType<typeof createEntityIndex>;
  readonly components: Map<string, Component>;
  readonly parts: Part[];
  /** Rows past the entities' own, for runs; and how many of them are given out. */
  readonly spareRows: number;
  usedRows: number;
  /** Set if the world asked for SIMD and got it. */
  readonly simd: SimdRows | undefined;
}

export interface Registered {
  readonly registry: Registry;
}

export function addPart(world: Registered, name: string, data: Column, hooks: Omit<Part, 'name' | 'words'> = {}): void {
  const { parts } = world.registry;
  if (parts.some((part) => part.name === name)) throw new Error(`The world already has "${name}". Pick another name.`);
  parts.push({ name, words: new Int32Array(data.buffer, data.byteOffset, (data.byteLength + 3) >> 2), ...hooks });
}

export function createColumn<T extends Schema[string]>(Type: T, length: number): Component<{ it: T }>['it'] {
  const bytes = (length * Type.BYTES_PER_ELEMENT + 3) & ~3;
  return new Type(new ArrayBuffer(bytes), 0, length) as Component<{ it: T }>['it'];
}

/** An array that is part of the game's state. */
export function defineArray<T extends Schema[string]>(
  world: Registered,
  name: string,
  Type: T,
  length: number,
): Component<{ it: T }>['it'] {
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
  const fields = Object.entries(schema).map(([field, Type]) => [field, createColumn(Type, length)]);
  return registerComponent(world, name, Object.fromEntries(fields)) as Component<S>;
}

/** A component over columns that exist already. */
export function registerComponent<Fields extends Record<string, Column>>(
  world: Registered,
  name: string,
  fields: Fields,
): Fields & Component {
  const { capacity, components } = world.registry;
  const columns = Object.values(fields);
  for (const [field, column] of Object.entries(fields)) addPart(world, `${name}.${field}`, column);
  const has = defineArray(world, `${name}.has`, Uint8Array, capacity + 1);
  const component = { has, ...fields };
  components.set(name, component);
  observe(world, onAdd(component), (entity: number) => {
    has[entity] = 1;
    for (const column of columns) column[entity] = 0;
  });
  observe(world, onRemove(component), (entity: number) => {
    has[entity] = 0;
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
  addPart(world, name, bitmap.pixels, { afterWrite: () => bitmap.load(bitmap.pixels) });
  return world.bitmaps.push(bitmap) - 1;
}
