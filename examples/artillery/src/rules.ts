import {
  collidePixels,
  cosDegrees,
  defineInput,
  defineRules,
  despawn,
  erode,
  inOrder,
  move,
  OUT_OF_FIELD,
  sinDegrees,
  spawn,
} from 'bulwark-engine';
import { type Battlefield, CRATER_FRAME, CRATER_RADIUS_PX, createBattlefield, SHELL_FRAME, TANK } from './world.ts';

export const pad = defineInput({
  fields: { left: 'button', right: 'button', up: 'button', down: 'button', fire: 'press' },
});
export const BARREL_PX = 44;
const GRAVITY_PX_PER_TICK_2 = 0.25;
const FALL_PX_PER_TICK = 4;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

function aimAndFire(world: Battlefield): void {
  const { Tank, turn, Position, Velocity, Acceleration, Projectile, Sprite } = world;
  if (turn.shell || turn.over) return;
  const { left, right, up, down, fire } = pad.read(world);
  const tank = world.tanks[turn.player];
  Tank.degrees[tank] = clamp(Tank.degrees[tank] + (Number(left) - Number(right)) / 2, 0, 180);
  Tank.power[tank] = clamp(Tank.power[tank] + (Number(up) - Number(down)) / 2, 10, 100);
  if (!fire) return;

  const [x, y] = [cosDegrees(Tank.degrees[tank]), -sinDegrees(Tank.degrees[tank])];
  const shell = spawn(world, Position, Velocity, Acceleration, Sprite, Projectile);
  Position.x[shell] = Position.x[tank] + 23 + x * BARREL_PX;
  Position.y[shell] = Position.y[tank] + 5 + y * BARREL_PX;
  Velocity.x[shell] = x * Tank.power[tank] * 0.3;
  Velocity.y[shell] = y * Tank.power[tank] * 0.3;
  Acceleration.x[shell] = turn.wind / 200;
  Acceleration.y[shell] = GRAVITY_PX_PER_TICK_2;
  Sprite.frame[shell] = SHELL_FRAME;
  Projectile.crater[shell] = CRATER_FRAME;
  Projectile.craterX[shell] = Projectile.craterY[shell] = 5 - CRATER_RADIUS_PX;
  turn.shell = shell;
  world.events.emit('fired');
}

/** Only a hit on the ground makes a crater unless we say otherwise. */
function burstOnTanks({ contacts, Tank }: Battlefield): void {
  if (contacts.count > 0 && Tank.has[contacts.target[0]]) contacts.carves[0] = 1;
}

function endTurn(world: Battlefield): void {
  const { contacts, turn, Position, Tank } = world;
  if (contacts.count === 0) return;
  const missed = contacts.target[0] === OUT_OF_FIELD;
  // A shell above the field is still on its way.
  if (missed && contacts.pixelY[0] < 0) return;
  for (const tank of missed ? [] : world.tanks) {
    const [dx, dy] = [Position.x[tank] + 28 - contacts.pixelX[0], Position.y[tank] + 15 - contacts.pixelY[0]];
    Tank.health[tank] -= clamp(Math.round(70 - Math.sqrt(dx * dx + dy * dy) / 2), 0, Tank.health[tank]);
  }
  world.events.emit(missed ? 'missed' : 'exploded');
  despawn(world, turn.shell);
  Object.assign(turn, { shell: 0, player: 1 - turn.player, wind: world.random.below(21) - 10 });
}

function dropTanks({ tanks, ground, Position, Tank, turn, height }: Battlefield): void {
  for (const tank of tanks) {
    const landing = ground.sweep(TANK, Position.x[tank], Position.y[tank], 0, FALL_PX_PER_TICK);
    Position.y[tank] = landing?.y ?? Position.y[tank] + FALL_PX_PER_TICK;
    if (Position.y[tank] > height) Tank.health[tank] = 0;
    turn.over ||= Tank.health[tank] === 0;
  }
}

export const artillery = defineRules({
  id: 'artillery',
  version: 1,
  createWorld: createBattlefield,
  input: pad,
  // The crater is cut before endTurn removes the shell that makes it.
  systems: inOrder<Battlefield>({ aimAndFire, move, collidePixels, burstOnTanks, erode, endTurn, dropTanks }),
  describe: ({ turn, tanks, Tank, Position, ground }) => ({
    ...turn,
    tanks: tanks.map((tank) => ({ health: Tank.health[tank], y: Position.y[tank] })),
    ground: ground.count(),
  }),
});
