import type { World } from '../../ecs/world.ts';
import type { Stage } from '../../render/stage.ts';

/** A point of the world is at `x * scaleX + left`, `y * scaleY + top` in the field's units. */
export interface Projection {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly left: number;
  readonly top: number;
}

/** As the camera last drew it, shaking included. Without a camera, the world is taken to be stretched over the field. */
export function projectionOf({ camera, field }: Stage, { width, height }: World): Projection {
  if (!camera) return { scaleX: field.width / width, scaleY: field.height / height, left: 0, top: 0 };
  const { scale, x, y } = camera.world;
  return { scaleX: scale.x, scaleY: scale.y, left: x, top: y };
}
