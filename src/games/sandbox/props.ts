// Putting, tying and removing barrels, planks and ropes.
import { addComponent } from 'bitecs';
import * as engine from 'bulwark-engine';
import { FIRST_FRAME, MASKS, type Props } from './prop-kinds.ts';
import type { SandboxWorld } from './world.ts';

/** With one more, the oldest goes. */
const MOST_BODIES = 100;
const MOST_JOINTS = 40;
/** A rope takes hold of a body that is this near its end. */
const GRAB_PX = 4;
const PROPS = 1;

export function moveProps(world: SandboxWorld): void {
  if (world.props) engine.moveRigidBodies(world);
}

/** Puts a body with its middle at a place, and returns it. It returns 0 if anything is in the way. */
export function putProp(world: SandboxWorld, props: Props, frame: number, x: number, y: number): number {
  const { Position, Velocity, Sprite, terrain } = world;
  const { width, height } = MASKS[frame];
  const [left, top] = [x - (width >> 1), y - (height >> 1)];
  const grid = engine.buildBodyGrid(world);
  for (let along = height / 2; along < width; along += height / 2)
    if (grid.nearest(left + Math.min(along, width - height / 2), y, height / 2, { except: terrain.entity })) return 0;
  if (terrain.overlaps(MASKS[frame], left, top)) return 0;
  makeRoom(world, props, props.Rigid, MOST_BODIES);
  const body = engine.spawn(world, Position, Velocity, Sprite, props.Rigid, props.Made);
  [Position.x[body], Position.y[body], Sprite.frame[body]] = [left, top, frame];
  [props.Made.tick[body], props.Body.layers[body]] = [world.tick, PROPS];
  return body;
}

/** Joins what lies at two places. A rope that meets no body gets a barrel, and one that meets the same body twice is a pin. */
export function tie(
  world: SandboxWorld,
  props: Props,
  from: { x: number; y: number },
  to: { x: number; y: number },
  size: number,
): void {
  const grid = engine.buildBodyGrid(world);
  const [first, last] = [from, to].map(({ x, y }) => {
    const hit = grid.nearest(x, y, GRAB_PX, { except: world.terrain.entity });
    return hit ? { entity: hit.entity, x: hit.pixelX + 0.5, y: hit.pixelY + 0.5 } : { entity: 0, x, y };
  });
  if (!first.entity && !last.entity) last.entity = putProp(world, props, FIRST_FRAME.barrel + size, last.x, last.y);
  if (!first.entity && !last.entity) return;
  makeRoom(world, props, props.Joint, MOST_JOINTS);
  const joint =
    first.entity === last.entity
      ? engine.pinBody(world, last.entity, last.x, last.y)
      : engine.tieRope(world, first, last);
  addComponent(world, joint, props.Made);
  props.Made.tick[joint] = world.tick;
}

/** Removes the barrels, planks and ropes in a circle, and digs the pieces that tumble there. */
export function digProps(world: SandboxWorld, props: Props, x: number, y: number, radius: number): void {
  for (const joint of [...engine.select(world, [props.Joint])]) {
    const path = engine.jointPath(world, joint);
    if (path.slice(1).some((end, i) => distanceToLine(x, y, path[i], end) <= radius)) engine.despawn(world, joint);
  }
  for (const { entity } of engine.buildBodyGrid(world).inCircle(x, y, radius, { only: PROPS }))
    engine.despawn(world, entity);
  engine.eraseFromShields(world, engine.Bitmap.circle(radius), x - radius, y - radius);
}

function makeRoom(world: SandboxWorld, { Made }: Props, kind: engine.Component, most: number): void {
  const all = engine.select(world, [kind, Made]);
  if (all.length >= most)
    engine.despawn(
      world,
      all.reduce((a, b) => (Made.tick[b] < Made.tick[a] ? b : a)),
    );
}

function distanceToLine(x: number, y: number, [fromX, fromY]: number[], [toX, toY]: number[]): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.max(Math.min(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 1), 0);
  return engine.vectorLength(fromX + along * dx - x, fromY + along * dy - y);
}
