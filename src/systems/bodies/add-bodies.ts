import { registerComponent } from '../../ecs/define.ts';
import { addFeature } from '../../ecs/state/features.ts';
import { createColumn, type Schema } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { BODIES, type BodyComponents, type BodyState, bodiesOf } from './body-state.ts';

/**
 * Lets projectiles hit things that move, and returns the two components for it. Give `Body` to the targets, and `Shot`
 * to projectiles that should pass their shooter or a layer. Call it in the rules' `createWorld`; calling it again gives
 * the same components.
 * @example
 * ```ts
 * const { Body, Shot } = addBodies(world);
 * const worm = spawn(world, world.Position, world.Velocity, world.Sprite, Body);
 * const shots = definePool(world, 'shots', { capacity: 100 }, world.Projectile, Shot);
 * Shot.shooter[shots.first + shots.emit(x, y, 6, 0)] = worm;
 * ```
 */
export function addBodies(world: World): BodyComponents {
  const { Body, Shot } = useBodies(world, 'addBodies');
  return { Body, Shot };
}

/** The world's state for bodies, which is made on the first call. `caller` is named in errors. */
export function useBodies(world: World, caller: string): BodyState {
  if (world.registry.input) throw new Error(`${caller} was called after the game began. Call it in createWorld.`);
  const known = bodiesOf(world);
  if (known) return known;
  const { registry } = world;
  registry.behaviour = registry.behaviour.withBodies ?? registry.behaviour;
  return addFeature(world, BODIES, {
    Body: registerComponent(world, 'bulwark.Body', { layers: entityColumn(world, Int32Array) }),
    Shot: registerComponent(world, 'bulwark.Shot', {
      shooter: rowColumn(world, Uint16Array),
      ignores: entityColumn(world, Int32Array),
      power: entityColumn(world, Float32Array),
    }),
    movers: [],
  });
}

export function moveBodies(world: World, kind: string): void {
  const movers = bodiesOf(world)?.movers ?? [];
  let at = 0;
  while (at < movers.length && movers[at].kind !== kind) at++;
  if (at === movers.length) throw new Error(`move${kind} needs add${kind}. Call that in createWorld.`);
  movers[at].moveAll();
}

/** For a setting, which holds for all the rows of a pool. */
export function entityColumn<T extends Schema[string]>({ registry }: World, Type: T) {
  return createColumn(Type, registry.capacity + 1);
}

/** For what each row of a pool has for itself. */
export function rowColumn<T extends Schema[string]>({ registry }: World, Type: T) {
  return createColumn(Type, registry.capacity + 1 + registry.spareRows);
}
