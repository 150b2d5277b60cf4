// What a world holds besides its registered state. It must never change, since no seek would bring it back.

import { Raster } from '../../bitmap/raster.ts';
import { Random } from '../../ecs/random.ts';
import { hashText } from '../../ecs/state/hash.ts';
import type { World } from '../../ecs/world.ts';
import { type Digest, digestWords, followBitmap } from './digests.ts';

export interface LooseValue {
  /** Such as `world.trail`. */
  readonly path: string;
  /** How to make it state. */
  readonly fix: string;
  /** An array or a variable may be working memory, which holds leftovers and does no harm. */
  readonly mayBeScratch: boolean;
  readonly digest: Digest;
}

const MAX_DEPTH = 4;
const MAX_VALUES = 2000;

/** Everything that can be reached through the world's properties and is not known to be registered. */
export function findLooseValues(world: World): LooseValue[] {
  const { registry, events, contacts } = world;
  const registered = new Set(registry.parts.map(({ words }) => words.buffer));
  const keepers = registry.parts.flatMap(({ keeper }) => (keeper ? [keeper, ...Object.values(keeper)] : []));
  const seen = new Set<unknown>([world, registry, events, contacts, ...registry.pools, ...keepers]);
  const found: LooseValue[] = [];

  const visit = (owner: object, ownerPath: string, depth: number): void => {
    for (const [key, value] of Object.entries(owner)) {
      if (found.length === MAX_VALUES || seen.has(value) || typeof value === 'function') continue;
      const path = `${ownerPath}.${key}`;
      const add = (fix: string, mayBeScratch: boolean, digest: Digest, memory?: ArrayBufferView): void => {
        if (!memory || !registered.has(memory.buffer)) found.push({ path, fix, mayBeScratch, digest });
      };
      if (isPlain(value)) {
        add('use defineState', true, () => digestPlain(Reflect.get(owner, key)));
        continue;
      }
      seen.add(value);
      if (value instanceof Raster) add('pass it to defineBitmap', false, followBitmap(value), value.pixels);
      else if (value instanceof Random) add('use world.random', false, () => digestWords(value.state), value.state);
      else if (ArrayBuffer.isView(value)) add('make it with defineArray', true, () => digestBytes(value), value);
      else if (isList(value)) add('use defineArray', true, () => hashText([...value].filter(isPlain).join()));
      else if (depth < MAX_DEPTH) visit(value, path, depth + 1);
    }
  };
  visit(world, 'world', 1);
  return found;
}

function isPlain(value: unknown): boolean {
  return value === null || (typeof value !== 'object' && typeof value !== 'symbol');
}

function isList(value: object): value is Iterable<unknown> {
  return value instanceof Set || (Array.isArray(value) && value.every(isPlain));
}

function digestPlain(value: unknown): number {
  return Number.isInteger(value) ? (value as number) : hashText(isPlain(value) ? String(value) : '');
}

function digestBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const words = new Int32Array((byteLength + 3) >> 2);
  new Uint8Array(words.buffer).set(new Uint8Array(buffer, byteOffset, byteLength));
  return digestWords(words);
}
