import { pad } from '../input.ts';
import { startAfresh } from '../roster.ts';
import { SEATS } from '../tuning.ts';
import { BOT, type DiggersWorld, NOBODY, PERSON } from '../world.ts';

/** The first person joins the bots, and each further one takes a bot's place. */
export function seatPlayers(world: DiggersWorld): void {
  const { Digger, diggers } = world;
  let people = 0;
  for (let seat = 0; seat < SEATS; seat++) people += Number(pad.read(world, seat).here);
  let bots = world.bots - Math.max(people - 1, 0);
  for (let seat = 0; seat < SEATS; seat++) {
    const digger = diggers[seat];
    const who = pad.read(world, seat).here ? PERSON : bots-- > 0 ? BOT : NOBODY;
    if (who === Digger.who[digger]) continue;
    Digger.who[digger] = who;
    startAfresh(world, digger);
  }
}

export function readPads(world: DiggersWorld): void {
  const { Digger, Intent, diggers } = world;
  for (let seat = 0; seat < SEATS; seat++) {
    const digger = diggers[seat];
    if (Digger.who[digger] !== PERSON) continue;
    const held = pad.read(world, seat);
    Intent.run[digger] = held.run;
    Intent.climb[digger] = held.climb;
    Intent.jump[digger] = Number(held.jump);
    Intent.aim[digger] = held.aim;
    Intent.fire[digger] = Number(held.fire);
    Intent.rope[digger] = held.rope;
    Intent.next[digger] = Number(held.next);
    Intent.pick[digger] = held.pick;
  }
}
