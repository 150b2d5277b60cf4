import * as engine from 'bulwark-engine';
import { type Cave, createCave, GRENADE_FRAME, middleOf, SHOT_FRAME } from './world.ts';

export const POSES = ['stand', 'walk', 'jump', 'dig'];
export const WINNING_SCORE = 3;
const [RESPAWN_TICKS, FUSE_TICKS] = [90, 100];
const SPADE = { radiusPx: 9, power: 2, debris: 4 };
const SHOT = { speedPx: 5, reloadTicks: 8, radiusPx: 3, power: 1, debris: 3, damage: 8 };
const GRENADE = { speedPx: 3.6, reloadTicks: 50, radiusPx: 28, power: 2, debris: 70, scorch: 4, damage: 80 };

const buttons = { jump: 'button', dig: 'button', fire: 'button', grenade: 'button' } as const;
const pad = engine.defineInput({ players: 2, fields: { walk: [-1, 1], aim: [-180, 180], ...buttons } });

export const winnerOf = ({ diggers, Digger }: Cave) => diggers.findIndex((one) => Digger.score[one] >= WINNING_SCORE);

/** Diggers drop in from the sky, at the start too. */
function respawn({ diggers, Digger, Position, Velocity, random, width }: Cave): void {
  for (const [player, digger] of diggers.entries()) {
    if (Digger.health[digger] > 0 || Digger.deadTicks[digger]-- > 0) continue;
    Position.x[digger] = width / 2 + (player ? 1 : -1) * (60 + random.below(120));
    Position.y[digger] = Velocity.x[digger] = Velocity.y[digger] = Digger.deadTicks[digger] = 0;
    Digger.health[digger] = 100;
  }
}

function steer(world: Cave): void {
  const { diggers, Digger, Walker, Velocity } = world;
  for (const [player, digger] of diggers.entries()) {
    Walker.pace[digger] = 0;
    if (Digger.health[digger] === 0) continue;
    const { walk, aim, jump, dig } = pad.read(world, player);
    const swims = engine.standsIn(world, digger) === 'water';
    Walker.pace[digger] = walk * (swims || dig ? 0.6 : 1.1);
    if (jump) Walker.jump[digger] = 2.8;
    if (swims) Velocity.y[digger] = 0.85 * Velocity.y[digger] - (jump ? 0.35 : 0);
    Digger.aim[digger] = aim;
    Digger.flip[digger] = Math.abs(aim) > 90 ? 1 : 0;
    const pose = dig ? 'dig' : !Walker.grounded[digger] ? 'jump' : walk ? 'walk' : 'stand';
    Digger.pose[digger] = player * POSES.length + POSES.indexOf(pose);
    if (!dig || world.tick % 6 > 0) continue;
    const [x, y] = middleOf(world, digger);
    blast(world, x + 4 * engine.cosDegrees(aim), y + 4 * engine.sinDegrees(aim), SPADE);
  }
}

function shoot(world: Cave): void {
  const { diggers, Digger, Shot, shots, grenades } = world;
  for (const [player, digger] of diggers.entries()) {
    const { aim, fire, grenade } = pad.read(world, player);
    if (Digger.reload[digger] > 0) Digger.reload[digger]--;
    if (Digger.reload[digger] > 0 || Digger.health[digger] === 0 || !(fire || grenade)) continue;
    const { speedPx, reloadTicks } = grenade ? GRENADE : SHOT;
    const [x, y] = middleOf(world, digger);
    const speed = [speedPx * engine.cosDegrees(aim), speedPx * engine.sinDegrees(aim)] as const;
    if (grenade) grenades.fuse[grenades.emit(x - 2, y - 2, ...speed, GRENADE_FRAME)] = FUSE_TICKS;
    else Shot.shooter[shots.first + shots.emit(x - 1, y - 1, ...speed, SHOT_FRAME)] = digger;
    Digger.reload[digger] = reloadTicks;
    world.events.emit(grenade ? 'thrown' : 'fired', x, y);
  }
}

function landShots(world: Cave): void {
  const { contacts, shots, terrain, Digger } = world;
  for (let i = 0; i < contacts.count; i++) {
    const [x, y, target] = [contacts.pixelX[i], contacts.pixelY[i], contacts.target[i]];
    if (target === terrain.entity) blast(world, x, y, SHOT);
    if (Digger.has[target]) hurt(world, target, SHOT.damage);
    shots.release(shots.indexOf(contacts.row[i]));
  }
}

function burnFuses(world: Cave): void {
  const { grenades, Velocity } = world;
  for (let index = grenades.count - 1; index >= 0; index--) {
    if (--grenades.fuse[index] > 0) continue;
    const [x, y, reach] = [grenades.x[index] + 2, grenades.y[index] + 2, 1.5 * GRENADE.radiusPx];
    grenades.release(index);
    blast(world, x, y, GRENADE);
    world.events.emit('exploded', x, y);
    for (const { entity, distance } of engine.buildBodyGrid(world).inCircle(x, y, reach)) {
      if (!world.Digger.has[entity]) continue;
      const force = 1 - distance / reach;
      Velocity.x[entity] += 3 * force * Math.sign(middleOf(world, entity)[0] - x);
      Velocity.y[entity] -= 3.5 * force;
      hurt(world, entity, Math.ceil(GRENADE.damage * force));
    }
  }
}

function crush(world: Cave): void {
  const { diggers, terrain, masks, Position } = world;
  for (const digger of diggers) {
    const piece = terrain.crushing(masks[0], Position.x[digger], Position.y[digger]);
    if (piece) hurt(world, digger, Math.ceil(piece.pixels / 8));
  }
}

/** Whatever kills a digger, the other one scores. */
function hurt(world: Cave, digger: number, damage: number): void {
  const { Digger, diggers } = world;
  if (Digger.health[digger] === 0) return;
  Digger.health[digger] = Math.max(Digger.health[digger] - damage, 0);
  world.events.emit(Digger.health[digger] > 0 ? 'hurt' : 'died', ...middleOf(world, digger), diggers.indexOf(digger));
  if (Digger.health[digger] > 0) return;
  Digger.deadTicks[digger] = RESPAWN_TICKS;
  Digger.score[diggers[1 - diggers.indexOf(digger)]]++;
}

function blast({ terrain, events }: Cave, x: number, y: number, tool: typeof SPADE): void {
  const { debris } = terrain.blast(x, y, tool.radiusPx, tool.power, tool);
  for (const chip of debris) events.emit('crumbled', chip.x, chip.y, chip.color);
}

const { flowTerrain, dropLoosePieces, move, moveWalkers, moveBouncers, collidePixels } = engine;
export const diggers = engine.defineRules({
  id: 'diggers',
  version: 1,
  input: pad,
  createWorld: createCave,
  systems: engine.inOrder<Cave>({
    ...{ respawn, steer, shoot, burnFuses },
    // The ground moves first, so that the bodies end the tick outside it.
    ...{ flowTerrain, dropLoosePieces, crush, move, moveWalkers, moveBouncers, collidePixels, landShots },
  }),
  describe: ({ diggers, Digger, terrain }) => ({
    players: diggers.map((digger) => ({ health: Digger.health[digger], score: Digger.score[digger] })),
    ground: terrain.count(),
  }),
});
