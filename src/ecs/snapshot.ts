// A snapshot is every registered part, end to end. Restoring writes into the same arrays, so views stay attached.
import { addComponent, entityExists, hasComponent, removeComponent, removeEntity } from 'bitecs';
import { spawnAs } from './entities.ts';
import type { World } from './world.ts';

/** The state by part name, which is how it is saved: a later version of the rules can still read it. */
export type NamedSnapshot = Record<string, Uint8Array>;

export function snapshotWords(world: World): number {
  return world.registry.parts.reduce((sum, part) => sum + part.words.length, 0);
}

export function writeSnapshot(world: World, into: Int32Array): void {
  let at = 0;
  for (const part of world.registry.parts) {
    part.beforeRead?.();
    into.set(part.words, at);
    at += part.words.length;
  }
}

export function restoreSnapshot(world: World, snapshot: Int32Array): void {
  const { parts } = world.registry;
  const copyIn = (): void => {
    let at = 0;
    for (const { words } of parts) {
      words.set(snapshot.subarray(at, at + words.length));
      at += words.length;
    }
  };
  copyIn();
  // Adding a component zeroes its fields, so they are copied once more if bitecs had to catch up.
  if (syncBitecs(world)) copyIn();
  for (const part of parts) part.afterWrite?.();
  world.contacts.clear();
}

/** Makes bitecs's entities and components match `alive` and each `has`. Returns whether any component was added. */
function syncBitecs(world: World): boolean {
  const { alive, capacity, components } = world.registry;
  let added = false;
  for (let entity = 1; entity <= capacity; entity++) {
    if (!alive[entity]) {
      removeEntity(world, entity);
      continue;
    }
    if (!entityExists(world, entity)) spawnAs(world, entity, []);
    for (const component of components.values()) {
      if (component.has[entity]) added = addComponent(world, entity, component) || added;
      else if (hasComponent(world, entity, component)) removeComponent(world, entity, component);
    }
  }
  return added;
}

/** Copies each part, less its trailing zeros. */
export function takeNamedSnapshot(world: World): NamedSnapshot {
  const snapshot: NamedSnapshot = {};
  for (const { name, words, beforeRead } of world.registry.parts) {
    beforeRead?.();
    let length = words.length;
    while (length > 0 && words[length - 1] === 0) length--;
    snapshot[name] = new Uint8Array(words.slice(0, length).buffer);
  }
  return snapshot;
}

/** A part that the snapshot lacks keeps its present value; one that the world lacks is passed over. */
export function restoreNamedSnapshot(world: World, named: NamedSnapshot): void {
  const snapshot = new Int32Array(snapshotWords(world));
  writeSnapshot(world, snapshot);
  let at = 0;
  for (const { name, words } of world.registry.parts) {
    if (Object.hasOwn(named, name)) {
      if (named[name].length > words.byteLength)
        throw new RangeError(`The saved "${name}" is too large for this game.`);
      new Uint8Array(snapshot.buffer, at, words.byteLength).fill(0).set(named[name]);
    }
    at += words.byteLength;
  }
  restoreSnapshot(world, snapshot);
}
