// A sprite turns about its frame's anchor, and a rigid body about its centre of mass. This makes up the difference.
import type { World } from '../../ecs/world.ts';
import type { Turning } from '../../systems/bodies/body-state.ts';
import type { Binding, BoundColumns } from './bindings.ts';
import type { BatchState } from './columns.ts';
import { ANCHOR_X, ANCHOR_Y, artOf, FRAME_FIELDS } from './sheet-art.ts';

/** The columns that a batch needs to draw a world's rigid bodies turned. */
export function turningColumns({ Sprite }: World, { angle, spin }: Turning): Partial<BoundColumns> {
  return { angle, spin, entity: Uint16Array.from(Sprite.has, (_, entity) => entity) };
}

/** Moves each rigid body's sprite, so that turning it about its anchor leaves it on the body. */
export function turnWithBodies(state: BatchState, binding: Binding, turning: Turning): void {
  const { x, y, frame, speedX, speedY, angle, spin } = state.columns;
  const { entity } = binding.columns;
  const { sheet, corner, wholeUnits, lag } = state;
  const { table } = artOf(sheet);
  const { Position } = binding.world;
  if (!entity || !angle || !spin || !speedX || !speedY) return;
  for (let i = 0; i < state.count; i++) {
    const body = entity[i];
    if (!turning.has[body]) {
      angle[i] = spin[i] = 0;
      continue;
    }
    const at = FRAME_FIELDS * Math.floor(frame?.[i] ?? 0);
    const anchorX = corner ? table[at + ANCHOR_X] / sheet.scale : 0;
    const anchorY = corner ? table[at + ANCHOR_Y] / sheet.scale : 0;
    const { centreX, centreY } = turning.outlineOf(body);
    const armX = x[i] + anchorX - Position.x[body] - centreX;
    const armY = y[i] + anchorY - Position.y[body] - centreY;
    const turn = ((angle[i] - spin[i] * lag) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    // A mask is drawn at the floor of its place, and a body lies on the nearest pixel.
    const rounding = wholeUnits ? 0.5 : 0;
    x[i] += cos * armX - sin * armY - armX + rounding;
    y[i] += sin * armX + cos * armY - armY + rounding;
  }
}
