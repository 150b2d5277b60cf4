// A rope wraps round corners, and a bridge hangs on pins. Click or tap to let go, and again to shoot a rope.
import * as engine from 'bulwark-engine';
import { RopeSprite, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], hook: 'press' } });
const masks = [engine.Bitmap.circle(5), engine.Bitmap.fromPicture(Array(5).fill('#'.repeat(27)))];

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240, masks });
  const ground = engine.addTerrain(world, { materials: { rock: { color: 0x6b6b8f, holds: true } } });
  ground.fillRect(0, 0, 320, 16, 'rock');
  for (const x of [0, 260]) ground.fillRect(x, 190, 60, 50, 'rock');
  ground.fillCircle(172, 70, 8, 'rock');
  const [Rigid, Walker] = [engine.addRigidBodies(world, { ground }), engine.addWalkers(world, { ground })];
  engine.addJoints(world, { ground });
  const put = (kind: engine.Component, frame: number, x: number, y: number) => {
    const body = engine.spawn(world, world.Position, world.Velocity, world.Sprite, kind);
    [world.Sprite.frame[body], world.Position.x[body], world.Position.y[body]] = [frame, x, y];
    return body;
  };
  const planks = Array.from({ length: 8 }, (_, i) => put(Rigid, 1, 59 + 25 * i, 190));
  for (let i = 0; i <= 8; i++) engine.pinBody(world, planks[i] ?? planks[7], 60 + 25 * i, 192, planks[(i % 8) - 1]);
  const hero = put(Walker, 0, 40, 60);
  engine.tieRope(world, { x: 160, y: 15 }, { entity: hero });
  return engine.extendWorld(world, { ground, hero });
}
type World = ReturnType<typeof createWorld>;

function swing(world: World): void {
  const { ground, Position, hero } = world;
  const { x, y, hook } = pad.read(world);
  const [fromX, fromY] = [Position.x[hero] + 5, Position.y[hero] + 5];
  const [rope] = engine.jointsOn(world, hero);
  const hit = hook && !rope && ground.raycast(fromX, fromY, 9 * (x - fromX), 9 * (y - fromY));
  if (rope && hook) engine.despawn(world, rope);
  if (hit) engine.tieRope(world, { x: hit.freeX, y: hit.freeY }, { entity: hero }, 0.8 * Math.abs(hit.y - fromY) + 20);
}

const systems = engine.inOrder<World>({ swing, bodies: engine.moveRigidBodies, walkers: engine.moveWalkers });

export default defineCartridge({
  title: 'Ropes and pins',
  rules: engine.defineRules({ id: 'ropes', version: 1, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x1f2547 },
  createView(world) {
    const bodies = SpriteBatch.ofEntities(world, [0x6ee7b7, 0xc8955a]);
    return { root: new Container({ children: [new TerrainSprite(world.ground), new RopeSprite(world), bodies] }) };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, hook: pointer.left.held });
  },
});
