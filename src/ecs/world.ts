import { createWorld as createBitecsWorld } from 'bitecs';
import { running } from '../behaviour/running.ts';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { requireWhole } from '../bitmap/ranges.ts';
import { MAX_SIDE_PX } from '../bitmap/raster.ts';
import { IdIndex } from './bitecs/id-index.ts';
import { type CoreComponents, defineCoreComponents } from './components.ts';
import { Contacts } from './contacts.ts';
import { EventRing } from './events.ts';
import { Random } from './random.ts';
import type { simd } from './rows/simd.ts';
import { addPart, createColumn, type Registry, setAlive } from './state/registry.ts';
import { IDS_ALWAYS_USED, idsInUse } from './state/used-rows.ts';

/** What {@link createWorld} takes. */
export interface WorldSettings {
  /** A whole number that starts `world.random`. */
  seed: number;
  /** `width` and `height` are the size of the field in pixels, from 1 to 4096. A projectile outside it is reported. */
  width: number;
  height: number;
  /** The most entities alive at once, up to 65,535. It is 256 if left out. A terrain and a pool each take one. */
  entities?: number;
  /**
   * The rows to set aside for pools and runs, up to 4,000,000. It must cover all their capacities, and is 0 if left
   * out.
   */
  rows?: number;
  /** The engine's export {@link simd}. It is passed in so that a game with no long runs need not download it. */
  simd?: typeof simd;
  /** The shapes of sprites and craters, which name them by index. There may be 256, and they must never change. */
  masks?: readonly Bitmap[];
}

/**
 * A bitecs world that holds all the state of one game. A game adds its own components and state with
 * {@link extendWorld}.
 * @see {@link createWorld}
 */
export interface World extends CoreComponents {
  /** How many ticks have finished. There are 60 in a second. */
  tick: number;
  /** This tick's input, as `Rules.encode` made it. With `defineInput`, use its `read` instead. */
  input: number;
  /** `width` and `height` are the size of the field in pixels. */
  readonly width: number;
  readonly height: number;
  /** The generator from which all chance in the rules must come. It is part of the state. */
  readonly random: Random;
  /** Where the rules report what happened, for the view and the sounds. */
  readonly events: EventRing;
  /** What `collidePixels` has found in this tick. */
  readonly contacts: Contacts;
  /** The masks that `createWorld` was given. */
  readonly masks: readonly Bitmap[];
  /**
   * The bitmaps that are part of the state, which `Shield.bitmap` names by index. A terrain is among them as the bitmap
   * of its solids, and what is filled through that is its softest fixed material.
   */
  readonly bitmaps: Bitmap[];
  /** The engine's own record of the world's state. A game has no need to read it. */
  readonly registry: Registry;
}

const MAX_ENTITIES = 65_535;
export const MAX_ROWS = 4_000_000;
const MAX_MASKS = 256;

/**
 * Makes an empty world with the engine's components. Call it in the `createWorld` of your rules. A setting that is out
 * of range throws a `RangeError` that names it.
 * @example
 * ```ts
 * const SHOT = Bitmap.circle(2);
 * const arena = createWorld({ seed: 1, width: 640, height: 360, rows: 500, masks: [SHOT] });
 * ```
 */
export function createWorld(settings: WorldSettings): World {
  const { seed, width, height, entities = 256, rows = 0, masks = [] } = settings;
  requireWhole("A world's seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  requireWhole("A world's width", width, 1, MAX_SIDE_PX);
  requireWhole("A world's height", height, 1, MAX_SIDE_PX);
  requireWhole("A world's entities", entities, 1, MAX_ENTITIES);
  requireWhole("A world's rows", rows, 0, MAX_ROWS);
  requireWhole("A world's number of masks", masks.length, 0, MAX_MASKS);
  if (settings.simd !== undefined && typeof settings.simd !== 'function') {
    throw new TypeError(`A world's simd must be the engine's export "simd", not ${settings.simd}.`);
  }

  const ids = new IdIndex(entities, (id, isAlive) => setAlive(registry, id, isAlive));
  const alive = createColumn(Uint8Array, entities + 1);
  const registry: Registry = {
    capacity: entities,
    alive,
    components: new Map(),
    parts: [],
    spareRows: rows,
    usedRows: 0,
    simd: settings.simd?.(entities + 1 + rows),
    behaviour: running.behaviour,
    ids,
    features: new Map(),
    pools: [],
    rowColumns: [],
    highestId: Math.min(entities, IDS_ALWAYS_USED),
    writtenRows: 0,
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
  registry.behaviour.begin?.(base);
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

/**
 * Adds a game's own components and state to a world as typed properties, and returns that same world. It does not make
 * anything part of the state: the `define…`, `add…` and `spawn…` functions do. It throws for a name that the world
 * already has.
 * @example
 * ```ts
 * const tally = defineState(world, 'tally', { score: 0 });
 * const arena = extendWorld(world, { tally });
 * arena.tally.score++;
 * ```
 */
export function extendWorld<W extends object, Extra extends object>(world: W, extra: Extra): W & Extra {
  for (const [name, value] of Object.entries(extra)) {
    if (name in world) throw new Error(`The world already has "${name}". Pick another name.`);
    // Plain assignment of this many computed names would turn the world into a slow dictionary in V8.
    Object.defineProperty(world, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return world as W & Extra;
}
