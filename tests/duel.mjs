// A two-player game as an outsider would write it, with a pool, queries, wide input and terrain. It is plain
// JavaScript, so that scripts can play it too.
import { addComponent, Not, observe, onRemove, removeComponent } from 'bitecs';
import {
  Bitmap,
  collidePixels,
  cosDegrees,
  createWorld,
  defineArray,
  defineComponent,
  defineInput,
  definePool,
  defineRules,
  despawn,
  erode,
  extendWorld,
  inOrder,
  move,
  select,
  sinDegrees,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';

const [WIDTH, HEIGHT] = [300, 150];
const [SHIP, SHOT, CRATER] = [0, 1, 2];
const MASKS = [Bitmap.circle(6), Bitmap.circle(1), Bitmap.circle(4)];

export const pad = defineInput({ players: 2, fields: { fire: 'button', aim: [0, 4095], x: [-2048, 2047] } });

function createArena({ seed }) {
  const world = createWorld({ seed, width: WIDTH, height: HEIGHT, entities: 2000, rows: 300, masks: MASKS });
  const ground = new Bitmap(WIDTH, HEIGHT);
  ground.fillRect(0, 90, WIDTH, HEIGHT);
  spawnTerrain(world, ground);
  const fields = { life: Uint8Array, owner: Uint8Array };
  const shots = definePool(world, 'shots', { capacity: 300, fields }, world.Projectile, world.Acceleration);
  world.Acceleration.y[shots.entity] = 0.1;
  world.Projectile.crater[shots.entity] = CRATER;
  world.Projectile.craterX[shots.entity] = world.Projectile.craterY[shots.entity] = -3;
  const Ship = defineComponent(world, 'Ship', { player: Uint8Array });
  const deaths = defineArray(world, 'deaths', Uint16Array, 2);
  observe(world, onRemove(Ship), (ship) => void deaths[Ship.player[ship]]++);
  return extendWorld(world, {
    ground,
    shots,
    deaths,
    Ship,
    Stunned: defineComponent(world, 'Stunned', { until: Int32Array }),
  });
}

function respawn(world) {
  const { Ship, Position, Sprite, Solid, Stunned } = world;
  for (const ship of select(world, [Stunned]))
    if (world.tick >= Stunned.until[ship]) removeComponent(world, ship, Stunned);
  for (let player = 0; player < pad.players; player++) {
    if (select(world, [Ship]).some((ship) => Ship.player[ship] === player)) continue;
    const ship = spawn(world, Ship, Position, Sprite, Solid);
    [Ship.player[ship], Sprite.frame[ship]] = [player, SHIP];
    [Position.x[ship], Position.y[ship]] = [world.random.below(WIDTH), 40];
  }
}

function steer(world) {
  const { Ship, Position, Stunned, shots } = world;
  for (const ship of select(world, [Ship, Position, Not(Stunned)])) {
    const { fire, aim, x } = pad.read(world, Ship.player[ship]);
    Position.x[ship] = Math.max(0, Math.min(Position.x[ship] + x / 1024, WIDTH - 13));
    for (let i = 0; fire && i < 5 && !shots.isFull; i++) {
      const degrees = (aim * 360) / 4096 + 7 * i;
      const [dx, dy] = [cosDegrees(degrees), sinDegrees(degrees)];
      const shot = shots.emit(Position.x[ship] + 5 + 10 * dx, Position.y[ship] + 5 + 10 * dy, 3 * dx, 3 * dy, SHOT);
      [shots.life[shot], shots.owner[shot]] = [90, Ship.player[ship]];
    }
  }
}

function spendShots(world) {
  const { contacts, shots, Ship, Stunned } = world;
  for (let i = 0; i < contacts.count; i++) {
    const [shot, target] = [shots.indexOf(contacts.row[i]), contacts.target[i]];
    if (Ship.has[target] && Ship.player[target] !== shots.owner[shot]) {
      if (addComponent(world, target, Stunned)) Stunned.until[target] = world.tick + 20;
      else despawn(world, target);
      world.events.emit('hit', target);
    }
    shots.release(shot);
  }
  for (let shot = shots.count - 1; shot >= 0; shot--) if (--shots.life[shot] === 0) shots.release(shot);
}

export const duel = defineRules({
  id: 'duel',
  version: 1,
  input: pad,
  createWorld: createArena,
  systems: inOrder({ respawn, steer, move, collidePixels, erode, spendShots }),
  describe: ({ deaths, shots, ground }) => ({ deaths: [...deaths], shots: shots.count, ground: ground.count() }),
});

export const duelInput = (random) =>
  [0, 1].map(() => ({ fire: random.below(3) > 0, aim: random.below(4096), x: random.below(4096) - 2048 }));
