// Version 1, which is that of a stored game that names none. Each member is one of its faults.
import { addEntity, removeEntity } from 'bitecs';
import type { Behaviour } from './behaviour.ts';
import { movesAsPromised, readPromise } from './version-2.ts';

const CELL_SHIFT = 3;

const IN_ANY_WORLD: Behaviour = {
  version: 1,
  // Snapshots and hashes read whole columns. The engine never heard of what bitecs's own functions added or removed.
  begin({ registry }) {
    registry.highestId = registry.capacity;
    registry.writtenRows = registry.spareRows;
    registry.ids.isFollowing = false;
  },
  addEntity: (world, ...components) => world.registry.ids.onChange(addEntity(world, ...components), true),
  removeEntity(world, entity) {
    removeEntity(world, entity);
    if (world.registry.alive[entity]) world.registry.ids.onChange(entity, false);
  },
  // What observers saw depended on who had last called `query`.
  commitRemovals() {},
  // The rows of a despawned run were lost.
  findGaps: ({ registry: { capacity, spareRows, usedRows } }) => [
    { first: capacity + 1 + usedRows, rows: spareRows - usedRows },
  ],
  // A sweep went across first at a corner, whichever way it was heading, and could lose its end to rounding.
  isAtCorner: () => false,
  endRounding: 0,
  // A run's promised speeds were never checked.
  movesAlong: movesAsPromised,
  // A run with `Solid` was one wall, at the run's own position.
  hasTargetRows: () => false,
};

export const VERSION_1: Behaviour = {
  ...IN_ANY_WORLD,
  withBodies: IN_ANY_WORLD,
  findSpeeds: readPromise,
  // A projectile without `Velocity` was swept with the speed of its id's last owner.
  hasSpeed: () => true,
  // Rounding could put the start of a path on the pixel behind. The upright sweep cannot do that, so it never pays.
  startPixel: (position, speed) => Math.floor(position - speed) | 0,
  pixelsPerRow: 0,
  // Every long run used the near map, which wrapped around, so a row far outside the field could go unreported.
  cellsPerRow: Number.POSITIVE_INFINITY,
  smallMaskPx: Number.POSITIVE_INFINITY,
  siftPicked(near, shift, { x, y }, rows, count) {
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const row = rows[i];
      if (near[(((y[row] >> CELL_SHIFT) << shift) + (x[row] >> CELL_SHIFT)) & (near.length - 1)]) rows[kept++] = row;
    }
    return kept;
  },
};
