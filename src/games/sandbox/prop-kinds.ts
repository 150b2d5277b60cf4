// The shapes and the state of barrels, planks and ropes.
import * as engine from 'bulwark-engine';

const plank = (length: number, height: number) => engine.Bitmap.fromPicture(Array(height).fill('#'.repeat(length)));
/** A barrel for each size of the brush, and then a plank for each. */
export const MASKS = [
  ...[5, 8, 13].map((radius) => engine.Bitmap.circle(radius)),
  plank(32, 5),
  plank(64, 6),
  plank(120, 8),
];
export const FIRST_FRAME = { barrel: 0, plank: 3 };

export function addProps(world: engine.World, ground: engine.Terrain, seats: number) {
  return {
    Body: engine.addBodies(world).Body,
    Rigid: engine.addRigidBodies(world, { ground, gravity: 0.15, density: 0.5 }),
    Joint: engine.addJoints(world, { ground }),
    Made: engine.defineComponent(world, 'Made', { tick: Int32Array }),
    /** For each seat, where the rope that it is drawing began. */
    knots: Array.from({ length: seats }, (_, seat) =>
      engine.defineState(world, `knot${seat}`, { x: 0, y: 0, isHeld: false }),
    ),
  };
}

export type Props = ReturnType<typeof addProps>;
