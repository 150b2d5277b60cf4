// Where a world's entities are, for any game: by their sprite, their shield or their tile.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import { firstRow, rowCount } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../../systems/bodies/body-state.ts';
import type { TileWorld } from '../../systems/tiles/tile-world.ts';

export interface Thing {
  entity: number;
  /** Its row in the columns: the entity's id, unless it is one of a run. */
  row: number;
  x: number;
  y: number;
  width: number;
  height: number;
  bitmap?: Bitmap;
}

export function isTileWorld(world: World): world is TileWorld {
  return 'Tile' in world && 'cells' in world;
}

export function thingAt(world: World, entity: number, row: number): Thing | undefined {
  const { Position, Shield, Sprite } = world;
  if (isTileWorld(world) && world.Tile.has[entity]) {
    const cell = world.Tile.cell[entity];
    return { entity, row, x: cell % world.size, y: Math.floor(cell / world.size), width: 1, height: 1 };
  }
  if (!Position.has[entity]) return undefined;
  const { turning } = bodiesOf(world) ?? {};
  if (turning?.has[entity]) {
    const { bitmap, x, y } = turning.maskOf(entity);
    return { entity, row, x, y, width: bitmap.width, height: bitmap.height, bitmap };
  }
  const sprite = Sprite.has[entity] ? world.masks[Sprite.frame[row]] : undefined;
  const bitmap = Shield.has[entity] ? world.bitmaps[Shield.bitmap[entity]] : sprite;
  const [x, y] = [Math.floor(Position.x[row]), Math.floor(Position.y[row])];
  return { entity, row, x, y, width: bitmap?.width ?? 1, height: bitmap?.height ?? 1, bitmap };
}

/** Of a run, at most `mostRows` rows, evenly spread. */
export function* thingsOf(world: World, mostRows: number): Generator<Thing> {
  for (let entity = 1; entity <= world.registry.highestId; entity++) {
    const [first, count] = [firstRow(world, entity), rowCount(world, entity)];
    for (let i = 0; i < count; i += Math.max(1, Math.ceil(count / mostRows))) {
      const thing = thingAt(world, entity, first + i);
      if (thing) yield thing;
    }
  }
}

export function shieldsOf(world: World): Required<Thing>[] {
  return select(world, [world.Shield]).flatMap((shield) => thingAt(world, shield, shield) ?? []) as Required<Thing>[];
}

/** The nearest thing within `reach` of a point; of those under it, the smallest. */
export function pickThing(world: World, x: number, y: number, reach: number): Thing | undefined {
  let picked: Thing | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const thing of thingsOf(world, Number.POSITIVE_INFINITY)) {
    const distance = Math.max(thing.x - x, x - thing.x - thing.width, thing.y - y, y - thing.y - thing.height, 0);
    // A shield that fills the field must not win over a small thing beside the pointer.
    const cost = (1 + distance) * Math.sqrt(thing.width * thing.height);
    if (distance > reach || cost >= least) continue;
    picked = thing;
    least = cost;
  }
  return picked;
}
