// Everything that a game remembers is registered here by name, so that snapshots and hashes miss nothing.
import type { Behaviour } from '../../behaviour/behaviour.ts';
import type { SharedChunks } from '../../bitmap/shared-chunks.ts';
import type { IdIndex } from '../bitecs/id-index.ts';
import type { IdSet } from '../id-set.ts';
import type { SimdRows } from '../rows/simd.ts';

/** Any typed array of numbers. */
export type Column =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A typed array's constructor for each field, such as `{ points: Int16Array }`. */
export type Schema = Record<
  string,
  { new (buffer: ArrayBuffer, offset: number, length: number): Column; BYTES_PER_ELEMENT: number }
>;

/** A typed array for each field of a schema. */
export type Columns<S extends Schema> = {
  readonly [Field in keyof S]: S[Field] extends { prototype: infer Array } ? Array : never;
};

/**
 * A bitecs component of one world, with a typed array for each field. Index them by entity id. A despawned entity's
 * fields keep their values, so test `has` before you read a component that an entity may lack.
 * @see {@link defineComponent}
 */
export type Component<S extends Schema = Record<never, never>> = Columns<S> & {
  /** It is 1 for each entity that has the component. Only read it. */
  readonly has: Uint8Array;
  /** @internal The ids that have it. */
  readonly [MEMBERS]: IdSet;
};

/** @internal */
export const MEMBERS: unique symbol = Symbol.for('bulwark.members');

/** @internal */
export function membersOf(component: object): IdSet | undefined {
  return (component as Partial<Component>)[MEMBERS];
}

/** One named piece of state. */
export interface Part {
  readonly name: string;
  /** The live bytes, padded to whole words. */
  readonly words: Int32Array;
  /** For state that is kept elsewhere or has something derived from it: bring `words` up to date, and act on them. */
  readonly beforeRead?: () => void;
  readonly afterWrite?: () => void;
  /** @internal Is called once, when the rules’ `createWorld` has returned. */
  readonly onStart?: () => void;
  /** @internal For a column: its rows in use, as rising pairs of a start and an end. All other rows are 0. */
  readonly rowsInUse?: () => readonly number[];
  /** @internal For a bitmap or a terrain, whose snapshots share what did not change. */
  readonly chunks?: SharedChunks;
  /** @internal For a terrain, whose `words` are only hashes of its chunks: its form in a save. */
  readonly saved?: SavedForm;
  /** @internal The engine's object that keeps it, whose working memory is no fault of a game's. */
  readonly keeper?: object;
  /** @internal The same bytes, if they are numbers that can be NaN. */
  readonly floats?: Float32Array | Float64Array;
  /** @internal */
  readonly bytesPerRow: number;
  /** @internal What `wordsInUse` last returned. */
  readonly wordRanges: number[];
}

/** @internal A plane of a terrain in a save, of at most `bytes`. Its pixels end with a row of `width` for each of `height`. */
export interface SavedForm {
  readonly bytes: number;
  readonly width: number;
  readonly height: number;
  write(): Uint8Array;
  read(bytes: Uint8Array): void;
}

/** @internal What the rest of the engine needs to know of a pool. */
export interface PoolRows {
  readonly name: string;
  readonly entity: number;
  readonly first: number;
  readonly capacity: number;
  readonly count: number;
  readonly fields: Readonly<Record<string, Column>>;
  indexOf(row: number): number;
}

/** The engine's own record of a world's state. A game only passes it on, as part of the world. */
export interface Registry {
  /** The highest entity id, which is the `entities` that `createWorld` was given. */
  readonly capacity: number;
  /** @internal */
  readonly alive: Uint8Array;
  /** @internal */
  readonly components: Map<string, Component>;
  /** @internal */
  readonly parts: Part[];
  /** @internal Rows past the entities' own, for runs and pools. */
  readonly spareRows: number;
  /** @internal How many of them have ever been given out. */
  usedRows: number;
  /** It is set if the world asked for SIMD and got it. */
  readonly simd: SimdRows | undefined;
  /** @internal */
  behaviour: Behaviour;
  /** @internal */
  readonly ids: IdIndex;
  /** @internal Use `featureOf` and `addFeature`. */
  readonly features: Map<string, unknown>;
  /** @internal By rising first row. */
  readonly pools: PoolRows[];
  /** @internal The columns that cover the spare rows too. */
  readonly rowColumns: Column[];
  /** @internal No id above this one, and no spare row past this many or `usedRows`, has held anything. */
  highestId: number;
  /** @internal */
  writtenRows: number;
  /** @internal Names the present set of entities and their components. Any change to them gives a new number. */
  structure: number;
  /** @internal */
  structuresSeen: number;
  /** @internal This tick's input, a number for each channel. It is set once a game runs the world. */
  input: Float64Array | null;
}

/** Any world. */
export interface Registered {
  /** The engine's own record of the world's state. */
  readonly registry: Registry;
}

/** @internal */
export function addPart(
  world: Registered,
  name: string,
  data: Column,
  settings: Pick<Part, 'beforeRead' | 'afterWrite' | 'onStart' | 'rowsInUse' | 'chunks' | 'saved' | 'keeper'> = {},
): void {
  const { parts } = world.registry;
  if (parts.some((part) => part.name === name)) throw new Error(`The world already has "${name}". Pick another name.`);
  const words = new Int32Array(data.buffer, data.byteOffset, (data.byteLength + 3) >> 2);
  const { beforeRead, afterWrite, onStart, rowsInUse, chunks, saved, keeper } = settings;
  const [bytesPerRow, wordRanges] = [data.BYTES_PER_ELEMENT, [0, words.length]];
  const floats = data instanceof Float32Array || data instanceof Float64Array ? data : undefined;
  parts.push({
    name,
    words,
    floats,
    beforeRead,
    afterWrite,
    onStart,
    rowsInUse,
    chunks,
    saved,
    keeper,
    bytesPerRow,
    wordRanges,
  });
}

/** @internal Calls `hear` whenever the state is restored, for a cache that cannot tell. It adds a part that holds nothing. */
export function onRewind(world: Registered, name: string, hear: () => void): void {
  addPart(world, `${name}.rewound`, new Int32Array(1), { afterWrite: hear });
}

/** @internal The words of a part that can be other than 0, as rising pairs of a start and an end. The array is reused. */
export function wordsInUse({ rowsInUse, bytesPerRow, wordRanges }: Part): readonly number[] {
  const rows = rowsInUse?.();
  for (let i = 0, end = 0; rows && i < rows.length; i += 2) {
    wordRanges[i] = Math.max((rows[i] * bytesPerRow) >> 2, end);
    wordRanges[i + 1] = end = Math.max((rows[i + 1] * bytesPerRow + 3) >> 2, wordRanges[i]);
  }
  return wordRanges;
}

export function createColumn<T extends Schema[string]>(Type: T, length: number): Columns<{ it: T }>['it'] {
  const bytes = (length * Type.BYTES_PER_ELEMENT + 3) & ~3;
  return new Type(new ArrayBuffer(bytes), 0, length) as Columns<{ it: T }>['it'];
}

export function createColumns(schema: Schema, length: number): Record<string, Column> {
  return Object.fromEntries(
    Object.entries(schema).map(([field, Type]) => [field, createColumn(Type, length) as Column]),
  );
}

export function setAlive(registry: Registry, id: number, isAlive: boolean): void {
  if (!isAlive) refusePoolRemoval(registry, id);
  registry.alive[id] = isAlive ? 1 : 0;
  if (isAlive) registry.ids.free.delete(id);
  else registry.ids.free.add(id);
  registry.highestId = Math.max(registry.highestId, id);
  noteNewStructure(registry);
}

/** @internal */
export function refusePoolRemoval({ pools }: Registry, id: number): void {
  for (const { entity, name } of pools) {
    if (entity === id)
      throw new Error(`Entity ${id} is the pool "${name}", which cannot be despawned. Release its rows instead.`);
  }
}

export function noteNewStructure(registry: Registry): void {
  registry.structure = ++registry.structuresSeen;
}
