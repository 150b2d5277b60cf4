import { despawn, select } from 'bulwark-engine';
import { pad } from '../input.ts';
import { putThing } from '../places.ts';
import { standings, startAfresh } from '../roster.ts';
import { MATCH } from '../tuning.ts';
import { caveOf, type DiggersWorld, LOBBY, OVER, PERSON, PLAYING, seatOf } from '../world.ts';

/** Goes from the lobby to a match, to its end, and to a rematch in the next cave. */
export function runMatch(world: DiggersWorld): void {
  const { match, Digger, diggers, tick } = world;
  if (tick === 0) layCave(world);
  if (match.phase === PLAYING) {
    const isHostLate = tick < MATCH.openingTicks && diggers.some((one) => isWaitingPerson(world, one));
    const isWon = diggers.some((digger) => Digger.kills[digger] >= world.killsToWin);
    if (isHostLate) enter(world, LOBBY);
    else if (isWon || tick + 1 - match.since >= MATCH.mostTicks) end(world);
    return;
  }
  if (match.phase === OVER && tick - match.since < MATCH.leastEndTicks) return;
  const people = diggers.filter((digger) => Digger.who[digger] === PERSON);
  for (const digger of people) {
    if (!pad.read(world, seatOf(world, digger)).ready || Digger.isReady[digger]) continue;
    Digger.isReady[digger] = 1;
    world.events.emit('readied', seatOf(world, digger));
  }
  const ready = people.filter((digger) => Digger.isReady[digger]).length;
  // One who has walked away from the end must not keep the rest from their rematch.
  if (match.phase === OVER ? 2 * ready > people.length : ready === people.length && ready + world.bots > 0)
    begin(world);
}

function isWaitingPerson({ Digger }: DiggersWorld, digger: number): boolean {
  return Digger.who[digger] === PERSON && !Digger.isReady[digger];
}

function enter({ match, tick }: DiggersWorld, phase: number): void {
  match.phase = phase;
  match.since = tick;
}

function begin(world: DiggersWorld): void {
  const { match, Digger } = world;
  if (match.phase === OVER) match.round++;
  if (world.tick > 0) layCave(world);
  for (const digger of world.diggers) {
    startAfresh(world, digger);
    Digger.isReady[digger] = Number(Digger.who[digger] === PERSON);
  }
  match.winner = world.bestKill.merit = 0;
  enter(world, PLAYING);
  world.events.emit('began', match.round);
}

function end(world: DiggersWorld): void {
  world.match.winner = standings(world)[0] ?? 0;
  for (const digger of world.diggers) world.Digger.isReady[digger] = 0;
  enter(world, OVER);
  world.events.emit('ended', seatOf(world, world.match.winner));
}

function layCave(world: DiggersWorld): void {
  const { level, barrels } = caveOf(world);
  for (const kind of [world.Crate, world.Barrel]) for (const thing of select(world, [kind])) despawn(world, thing);
  world.shots.clear();
  world.grenades.clear();
  world.blamed.fill(0);
  world.ground.reset(level);
  for (const place of barrels) putThing(world, 'Barrel', place);
}
