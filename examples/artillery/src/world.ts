import {
  Bitmap,
  createWorld,
  defineComponent,
  defineState,
  extendWorld,
  sinDegrees,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';

export const FIELD = { width: 2048, height: 1024 };
export const CRATER_RADIUS_PX = 56;

export const TANK = new Bitmap(56, 30);
TANK.fillCircle(28, 14, 13);
TANK.fillLine(8, 21, 47, 21, 8);
/** Sprites and craters name these by index: 0 and 1 are the two players' tanks. */
const MASKS = [TANK, TANK, Bitmap.circle(5), Bitmap.circle(CRATER_RADIUS_PX)];
export const [SHELL_FRAME, CRATER_FRAME] = [2, 3];

export function createBattlefield({ seed }: { seed: number }) {
  const world = createWorld({ seed, ...FIELD, entities: 4, masks: MASKS });
  const ground = new Bitmap(FIELD.width, FIELD.height);
  const [hills, bumps] = [world.random.below(360), world.random.below(360)];
  for (let x = 0; x < FIELD.width; x++) {
    ground.fillRect(x, 680 + 130 * sinDegrees(hills + x / 4) + 36 * sinDegrees(bumps + x), 1, FIELD.height);
  }
  spawnTerrain(world, ground);

  const Tank = defineComponent(world, 'Tank', { degrees: Float32Array, power: Float32Array, health: Int16Array });
  const tanks = [200, FIELD.width - 256].map((x, player) => {
    const tank = spawn(world, Tank, world.Position, world.Sprite, world.Solid);
    world.Position.x[tank] = x;
    world.Position.y[tank] = ground.sweep(TANK, x, 0, 0, FIELD.height)?.y ?? 0;
    world.Sprite.frame[tank] = player;
    Tank.degrees[tank] = player === 0 ? 45 : 135;
    Tank.power[tank] = 60;
    Tank.health[tank] = 100;
    return tank;
  });
  const turn = defineState(world, 'turn', { player: 0, wind: 0, shell: 0, over: false });
  return extendWorld(world, { ground, Tank, tanks, turn });
}

export type Battlefield = ReturnType<typeof createBattlefield>;
