// The layers of a world with rigid bodies or joints.
import { select } from '../../ecs/select.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../../systems/bodies/body-state.ts';
import { jointsOf } from '../../systems/joints/joint-state.ts';
import { addIfSeen, addLine, type Layer, MOST_ROWS } from './layer-painters.ts';

const NORMAL_PX = 5;
const MOST_BODIES = 4 * MOST_ROWS;

const hasRigidBodies = (world: World): boolean => bodiesOf(world)?.turning !== undefined;

export const BODY_LAYERS: readonly Layer[] = [
  {
    name: 'Sleeping bodies',
    fill: '#4d7dffb0',
    isFor: hasRigidBodies,
    trace(path, { world, view }) {
      const turning = bodiesOf(world)?.turning;
      const sleepers = select(world, [world.Position]).filter(
        (entity) => turning?.has[entity] && turning.asleep[entity],
      );
      for (const { bitmap, x, y } of sleepers
        .slice(0, MOST_BODIES)
        .flatMap((entity) => turning?.maskOf(entity) ?? [])) {
        const { spans } = bitmap;
        for (let i = 0; i < spans.length; i += 3)
          addIfSeen(path, view, x + spans[i + 1], y + spans[i], spans[i + 2] - spans[i + 1], 1);
      }
    },
  },
  {
    name: 'Body contacts',
    stroke: '#7dff5e',
    isFor: hasRigidBodies,
    trace(path, { world }) {
      bodiesOf(world)?.turning?.eachTouch((x, y, normalX, normalY) => {
        path.rect(x - 0.5, y - 0.5, 1, 1);
        addLine(path, x, y, NORMAL_PX * normalX, NORMAL_PX * normalY);
      });
    },
  },
  {
    name: 'Joints',
    stroke: '#ffb03c',
    isFor: (world) => jointsOf(world) !== undefined,
    trace(path, { world }) {
      const joints = jointsOf(world);
      for (const points of joints ? select(world, [joints.Joint]).map((joint) => joints.pathOf(joint)) : []) {
        path.moveTo(...points[0]);
        for (const point of points) path.lineTo(...point);
        for (const [x, y] of points) path.rect(x - 1.5, y - 1.5, 3, 3);
      }
    },
  },
];
