// The pile as a game of Bulwark, with its ticks, hashes and keyframes.
import * as engine from 'bulwark-engine';
import { ROLLBACK_TICKS, startIdleGame } from '../headless/games.ts';
import { BOX_PX, type Contender, FRICTION, GRAVITY, HEIGHT, type Pile, type Pose } from './pile.ts';

/** Without craters, the boxes are left to fall asleep. */
export function startOurs({ width, surface, boxes, craters }: Pile): Contender & { awake(): number } {
  const create = () => {
    const masks = [engine.Bitmap.fromPicture(Array(BOX_PX).fill('#'.repeat(BOX_PX)))];
    const world = engine.createWorld({ seed: 1, width, height: HEIGHT, masks, entities: boxes.length + 100 });
    const terrain = engine.addTerrain(world, { materials: { earth: { color: 0x8a5a2b } } });
    for (const [x, top] of surface.entries()) terrain.fillRect(x, top, 1, HEIGHT, 'earth');
    const Rigid = engine.addRigidBodies(world, {
      ground: terrain,
      gravity: GRAVITY,
      friction: FRICTION,
      restitution: 0,
    });
    const bodies = boxes.map(([x, y, radians]) => {
      const box = engine.spawn(world, world.Position, world.Velocity, world.Sprite, Rigid);
      [world.Position.x[box], world.Position.y[box]] = [x - BOX_PX / 2, y - BOX_PX / 2];
      Rigid.angle[box] = (radians * 180) / Math.PI;
      return box;
    });
    return engine.extendWorld(world, { terrain, Rigid, bodies });
  };
  const dig = ({ terrain, Rigid, tick }: ReturnType<typeof create>): void => {
    if (craters.length === 0) return;
    for (const [x, top, bottom] of craters[tick].columns) terrain.fillRect(x, top, 1, bottom - top, null);
    Rigid.asleep.fill(0);
  };
  const game = startIdleGame(create, [dig, engine.moveRigidBodies]);
  const { Position, Rigid, bodies } = game.world;
  return {
    step: () => game.step(),
    poses: () =>
      bodies.map(
        (box): Pose => [Position.x[box] + BOX_PX / 2, Position.y[box] + BOX_PX / 2, (Rigid.angle[box] * Math.PI) / 180],
      ),
    awake: () => bodies.filter((box) => !Rigid.asleep[box]).length,
    history: {
      keep: () => game.keepRecent(ROLLBACK_TICKS),
      rollBack() {
        game.seek(game.tick - ROLLBACK_TICKS);
        for (let i = 0; i < ROLLBACK_TICKS; i++) game.step();
      },
      bytes: () =>
        Object.entries(game.snapshot())
          .filter(([name]) => !name.startsWith('bulwark.terrain'))
          .reduce((sum, [, part]) => sum + part.byteLength, 0),
    },
  };
}
