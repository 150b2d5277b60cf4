// Lets an entity that a rollback has put right glide to its place. The positions are shifted only while the view draws,
// so whatever reads them glides alike: sprites, name tags and the camera.
import { select } from '../../ecs/select.ts';
import type { World } from '../../ecs/world.ts';

/** In this time, about two thirds of the way are gone. */
const GLIDE_MS = 60;
/** What moves further than this has been put elsewhere, as at a respawn, or is another entity with the same id. */
const FURTHEST_PX = 64;
const ARRIVED_PX = 0.1;

type Point = [x: number, y: number];

export class Glide {
  private readonly world: World;
  private readonly before = new Map<number, Point>();
  /** From where each entity is to where it is shown. */
  private readonly offsets = new Map<number, Point>();
  private drawnAtMs = 0;

  constructor(world: World) {
    this.world = world;
  }

  beforeRollback(): void {
    const { Position, Run } = this.world;
    this.before.clear();
    for (const entity of select(this.world, [Position]))
      if (!Run.has[entity]) this.before.set(entity, [Position.x[entity], Position.y[entity]]);
  }

  afterRollback(): void {
    const { Position } = this.world;
    for (const [entity, [x, y]] of this.before) {
      const [oldX, oldY] = this.offsets.get(entity) ?? [0, 0];
      const offset: Point = [oldX + x - Position.x[entity], oldY + y - Position.y[entity]];
      const distancePx = Math.hypot(...offset);
      if (distancePx > ARRIVED_PX && distancePx < FURTHEST_PX) this.offsets.set(entity, offset);
      else this.offsets.delete(entity);
    }
  }

  /** Calls `draw` with the positions shifted, and then gives them their very values back. */
  around<Result>(nowMs: number, draw: () => Result): Result {
    const { Position } = this.world;
    const kept = Math.exp((this.drawnAtMs - nowMs) / GLIDE_MS);
    const actual: [entity: number, ...Point][] = [];
    this.drawnAtMs = nowMs;
    for (const [entity, offset] of this.offsets) {
      if (!Position.has[entity] || Math.hypot(...offset) < ARRIVED_PX) {
        this.offsets.delete(entity);
        continue;
      }
      actual.push([entity, Position.x[entity], Position.y[entity]]);
      Position.x[entity] += offset[0] *= kept;
      Position.y[entity] += offset[1] *= kept;
    }
    try {
      return draw();
    } finally {
      for (const [entity, x, y] of actual) [Position.x[entity], Position.y[entity]] = [x, y];
    }
  }
}
