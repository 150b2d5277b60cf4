// What a body is in and on. Both are worked out when they are asked for, so they cost nothing until then.
import type { World } from '../../ecs/world.ts';
import { maskOf } from '../collision/targets.ts';
import { terrainsOf } from '../terrain/add-terrain.ts';

/**
 * Names the material that covers most of a sprite: the water that it wades in, or the sand that has buried it. It
 * returns null if that is less than `share` of the sprite's pixels, or none of them. `row` is an entity's id, or
 * `pool.first + index`.
 * @example
 * ```ts
 * if (standsIn(world, entity, 0.5) === 'water') world.Velocity.y[entity] *= 0.8;
 * ```
 */
export function standsIn(world: World, row: number, share = 0): string | null {
  const least = share * maskOf(world.masks, world.Sprite.frame[row]).count();
  return commonestMaterial(world, row, 0, least);
}

/**
 * Names the commonest solid material just under a sprite. It returns null in the air, and on a wall or a plain bitmap.
 * `row` is an entity's id, or `pool.first + index`.
 * @example
 * ```ts
 * const pace = standsOn(world, entity) === 'sand' ? 0.6 : 1.2;
 * ```
 */
export function standsOn(world: World, row: number): string | null {
  return commonestMaterial(world, row, 1, 0);
}

/** Under the sprite as it would lie `down` pixels lower. From there only solids count, since liquids hold nothing up. */
function commonestMaterial(world: World, row: number, down: number, least: number): string | null {
  const { spans } = maskOf(world.masks, world.Sprite.frame[row]);
  const left = Math.floor(world.Position.x[row]);
  const top = Math.floor(world.Position.y[row]) + down;
  let counts: Map<string, number> | undefined;
  let commonest: string | null = null;
  let most = 0;
  for (const terrain of terrainsOf(world)) {
    for (let i = 0; i < spans.length; i += 3) {
      for (let across = spans[i + 1], y = top + spans[i]; across < spans[i + 2]; across++) {
        const x = left + across;
        const material = terrain.materialAt(x, y);
        if (material === null || (down > 0 && !terrain.get(x, y))) continue;
        counts ??= new Map();
        const count = (counts.get(material) ?? 0) + 1;
        counts.set(material, count);
        if (count <= most) continue;
        most = count;
        commonest = material;
      }
    }
  }
  return most >= least ? commonest : null;
}
