import { createWorld as createBitecsWorld } from 'bitecs';
import { running } from '../behaviour.ts';
import type { Bitmap } from '../terrain/bitmap.ts';
import { MAX_SIDE_PX } from '../terrain/raster.ts';
import { type CoreComponents, defineCoreComponents } from './components.ts';
import { Contacts } from './contacts.ts';
import { EventRing } from './events.ts';
import { IdIndex } from './id-index.ts';
import { Random } from './random.ts';
import { addPart, createColumn, type Registry, setAlive } from './registry.ts';
import type { simd } from './simd/simd.ts';
import { IDS_ALWAYS_USED, idsInUse } from './used-rows.ts';

export interface WorldSettings {
  seed: number;
  /** The field, in pixels. */
  width: number;
  height: number;
  /** The most entities alive at once. 256 if left out. */
  entities?: number;
  /** Rows set aside for runs and pools. */
  rows?: number;
  /** The engine's export `simd`. It is passed in so that a game with no long runs need not download it. */
  simd?: typeof simd;
  /** The pictures that sprites and craters refer to by index: 256 at most. They never change. */
  masks?: readonly Bitmap[];
}

/** A bitecs world with its components. A game adds its own with `extendWorld`. */
export interface World extends CoreComponents {
  /** Ticks finished so far. */
  tick: number;
  /** This tick's input, as `Rules.encode` made it. With `defineInput`, use its `read` instead. */
  input: number;
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  readonly events: EventRing;
  readonly contacts: Contacts;
  readonly masks: readonly Bitmap[];
  readonly bitmaps: Bitmap[];
  readonly registry: Registry;
}

const MAX_ENTITIES = 65_535;
const MAX_ROWS = 4_000_000;
const MAX_MASKS = 256;

export function createWorld(settings: WorldSettings): World {
  const { seed, width, height, entities = 256, rows = 0, masks = [] } = settings;
  requireWhole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  requireWhole('width', width, 1, MAX_SIDE_PX);
  requireWhole('height', height, 1, MAX_SIDE_PX);
  requireWhole('entities', entities, 1, MAX_ENTITIES);
  requireWhole('rows', rows, 0, MAX_ROWS);
  requireWhole('number of masks', masks.length, 0, MAX_MASKS);
  if (settings.simd !== undefined && typeof settings.simd !== 'function') {
    throw new TypeError(`A world's simd must be the engine's export "simd", not ${settings.simd}.`);
  }

  const ids = new IdIndex(entities);
  const { behaviour } = running;
  const alive = createColumn(Uint8Array, entities + 1);
  const registry: Registry = {
    capacity: entities,
    alive,
    entityIndex: ids,
    components: new Map(),
    parts: [],
    spareRows: rows,
    usedRows: 0,
    simd: settings.simd?.(entities + 1 + rows),
    behaviour,
    ids,
    pools: [],
    rowColumns: [],
    highestId: behaviour.unusedRowsSkipped ? Math.min(entities, IDS_ALWAYS_USED) : entities,
    writtenRows: behaviour.unusedRowsSkipped ? 0 : rows,
    structure: 0,
    structuresSeen: 0,
    input: null,
  };
  const base = {
    tick: 0,
    input: 0,
    width,
    height,
    random: new Random(seed),
    events: new EventRing(),
    contacts: new Contacts(),
    masks,
    bitmaps: [],
    registry,
  };
  createBitecsWorld(base, ids);
  if (behaviour.bitecsFollowed) ids.onChange = (id, isAlive) => setAlive(registry, id, isAlive);
  addPart(base, 'alive', alive, { rowsInUse: idsInUse(registry) });
  addPart(base, 'random', base.random.state);
  const usedRows = new Int32Array(1);
  addPart(base, 'usedRows', usedRows, {
    beforeRead: () => usedRows.fill(registry.usedRows),
    afterWrite: () => {
      registry.usedRows = usedRows[0];
    },
  });
  return extendWorld(base, defineCoreComponents(base));
}

/** Adds a game's own components and state to a world, as typed properties. */
export function extendWorld<W extends object, Extra extends object>(world: W, extra: Extra): W & Extra {
  for (const [name, value] of Object.entries(extra)) {
    if (name in world) throw new Error(`The world already has "${name}". Pick another name.`);
    // Plain assignment of this many computed names would turn the world into a slow dictionary in V8.
    Object.defineProperty(world, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return world as W & Extra;
}

function requireWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`A world's ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}
