// A bare cave for tests. Building the caves takes a while, so one game is rewound for each.
import { despawn, select, startGame } from 'bulwark-engine';
import { diggers } from 'bulwark-engine/games';

export const FLOOR_Y = 400;
const game = startGame(diggers, { seed: 1, bots: 0 });

/** Two people stand on a level floor, with no shields. `play` takes what each holds. */
export function arena(firstX = 300, secondX = 1100) {
  game.seek(0);
  const { world } = game;
  const { ground, Position, Digger } = world;
  const [me, foe] = world.diggers;
  const events = [];
  const play = (ticks, mine = {}, theirs = {}) => {
    for (let i = 0; i < ticks; i++) {
      const cursor = world.events.total;
      game.step([mine, theirs].map((held) => ({ here: true, ...held })));
      world.events.read(cursor, (event) => events.push({ ...event }));
      for (const crate of select(world, [world.Crate])) despawn(world, crate);
    }
  };
  const put = (digger, x, feetY = FLOOR_Y) => {
    [Position.x[digger], Position.y[digger]] = [x, feetY - 14];
    Digger.shieldedUntil[digger] = world.Velocity.x[digger] = world.Velocity.y[digger] = 0;
  };
  const arm = (weapon) => {
    Digger.owns[me] |= 1 << weapon;
    Digger.weapon[me] = weapon;
  };
  play(1, { ready: true }, { ready: true });
  for (const barrel of select(world, [world.Barrel])) despawn(world, barrel);
  ground.fillRect(0, 0, 1280, 640, null);
  ground.fillRect(0, FLOOR_Y, 1280, 240, 'earth');
  put(me, firstX);
  put(foe, secondX);
  play(2);
  const feetOf = (digger) => Position.y[digger] + 14;
  const kills = () => events.filter(({ type }) => type === 'killed').map(({ a, b, c }) => [a, b, c]);
  return { game, world, ground, me, foe, play, put, arm, feetOf, kills };
}
