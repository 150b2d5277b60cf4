// The forces that each body's touches bore in the last tick, from which the solver starts. Without them a stack would sag
// afresh on every tick. A touch is known again by the other body and by its normal, whichever points bear it.
import { addPart } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { SAME_SURFACE } from './touches.ts';

/** How many touches a body remembers. The smaller of two bodies owns their touch, so a long plank needs no more. */
const TOUCHES = 8;
const NORMAL_SCALE = 127;

export class Remembered {
  /** For each key: the force along the normal, its moment about the owner's centre of mass, and the friction. This is state. */
  readonly forces: Float32Array;
  /** For each body, up to the first 0: the other body and the normal, as two bytes. This is state. */
  private readonly keys: Int32Array;

  constructor(world: World) {
    const { registry } = world;
    this.keys = new Int32Array(TOUCHES * (registry.capacity + 1));
    this.forces = new Float32Array(3 * this.keys.length);
    for (const [name, array] of Object.entries({ keys: this.keys, forces: this.forces })) {
      const [used, each] = [[0, 0], array.length / (registry.capacity + 1)];
      addPart(world, `bulwark.Rigid.${name}`, array, {
        rowsInUse: () => used.fill(each * (registry.highestId + 1), 1),
      });
    }
  }

  /** Returns where a touch's forces are, or -1. Each is given out once. */
  take(owner: number, other: number, normalX: number, normalY: number): number {
    const { keys } = this;
    for (let at = TOUCHES * owner, end = at + TOUCHES; at < end && keys[at] !== 0; at++) {
      const key = keys[at];
      if (
        key >>> 16 !== other ||
        ((key << 16) >> 24) * normalX + ((key << 24) >> 24) * normalY < SAME_SURFACE * NORMAL_SCALE
      )
        continue;
      keys[at] = 1;
      return 3 * at;
    }
    return -1;
  }

  /** Returns where to write a touch's forces, or -1 if the body has no room. */
  add(owner: number, other: number, normalX: number, normalY: number): number {
    const { keys } = this;
    for (let at = TOUCHES * owner, end = at + TOUCHES; at < end; at++) {
      if (keys[at] !== 0) continue;
      keys[at] = (other << 16) | (((NORMAL_SCALE * normalX) & 255) << 8) | ((NORMAL_SCALE * normalY) & 255);
      return 3 * at;
    }
    return -1;
  }

  forget(entity: number): void {
    const { keys, forces } = this;
    for (let at = TOUCHES * entity, end = at + TOUCHES; at < end && keys[at] !== 0; at++) {
      keys[at] = forces[3 * at] = forces[3 * at + 1] = forces[3 * at + 2] = 0;
    }
  }
}
