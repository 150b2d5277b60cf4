// A component that `defineComponent` did not make is in no snapshot, so rules that add one would lose it at a seek or a
// resume. A view may still keep such components of its own on the world's entities.
import { $internal, getEntityComponents, type InternalWorld, removeComponent } from 'bitecs';
import { membersOf, type Registered } from '../state/registry.ts';

/** The plain components of each entity that has any. */
export type PlainComponents = ReadonlyMap<number, readonly object[]>;

const NONE: PlainComponents = new Map();

/** It costs one comparison in a world that has never met a plain component. */
export function findPlainComponents(world: Registered): PlainComponents {
  const { componentMap, entityComponents } = (world as object as InternalWorld)[$internal];
  if (componentMap.size <= world.registry.components.size) return NONE;
  const found = new Map<number, object[]>();
  for (const entity of entityComponents.keys()) {
    const plain = getEntityComponents(world, entity).filter((component) => !membersOf(component));
    if (plain.length > 0) found.set(entity, plain);
  }
  return found;
}

/** Takes away any that were added since `before`, and throws if there were some. */
export function refuseNewPlainComponents(world: Registered, before = NONE): void {
  const now = findPlainComponents(world);
  if (now === NONE) return;
  const added = [...now].flatMap(([entity, components]) =>
    components
      .filter((component) => !before.get(entity)?.includes(component))
      .map((component) => ({ entity, component })),
  );
  if (added.length === 0) return;
  for (const { entity, component } of added) removeComponent(world, entity, component);
  throw new TypeError(
    `The rules gave entity ${added[0].entity} a plain bitecs component or relation, which no save or rewind would keep. ` +
      'Make it with defineComponent. In place of a relation, keep the other entity’s id in a field.',
  );
}
