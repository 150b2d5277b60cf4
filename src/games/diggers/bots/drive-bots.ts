import { vectorLength } from 'bulwark-engine';
import { BOTS } from '../tuning.ts';
import { BOT, type DiggersWorld, middleX, middleY, NOBODY, PLAYING, seatOf } from '../world.ts';
import { aimAndFire, chooseWeapon } from './fight.ts';
import { chooseWay, planRoute } from './travel.ts';

/** An enemy that it already has, or that it can see, counts as this much nearer. */
const KNOWN_SHARE = 0.75;
const SEEN_SHARE = 0.5;

/** A bot thinks ten times a second, each in a tick of its own, and holds its controls in between. */
export function driveBots(world: DiggersWorld): void {
  const { Digger, Intent, Mind, random, tick } = world;
  for (const bot of world.diggers) {
    if (Digger.who[bot] !== BOT || Digger.health[bot] <= 0) continue;
    const skill = world.skills[seatOf(world, bot)];
    const turn = tick + 7 * bot;
    Intent.jump[bot] = Intent.pick[bot] = Intent.next[bot] = 0;
    if (world.match.phase !== PLAYING) {
      Intent.run[bot] = Intent.climb[bot] = Intent.rope[bot] = Intent.fire[bot] = 0;
      continue;
    }
    if (turn % BOTS.pauseTicks === 0) {
      const crowd = world.diggers.filter((digger) => Digger.who[digger] !== NOBODY).length - 2;
      Mind.isIdle[bot] = Number(random.fraction() * (1 + BOTS.crowdCalm * crowd) > 1 - skill.idleShare);
    }
    if (turn % BOTS.moodTicks === 0) {
      Mind.errorDegrees[bot] = skill.errorDegrees * (random.fraction() + random.fraction() - 1);
      Mind.dodge[bot] = random.fraction() < skill.dodgeShare ? 2 * random.below(2) - 1 : 0;
      chooseWeapon(world, bot);
    }
    if (turn % BOTS.thinkTicks === 0) {
      lookAround(world, bot);
      if (turn % BOTS.routeTicks === 0) planRoute(world, bot);
      chooseWay(world, bot);
    }
    aimAndFire(world, bot, skill);
  }
}

function lookAround(world: DiggersWorld, bot: number): void {
  const { Digger, Mind, ground } = world;
  const [x, y] = [middleX(world, bot), middleY(world, bot)];
  let [enemy, least, isSeen] = [0, Number.POSITIVE_INFINITY, false];
  for (const other of world.diggers) {
    if (other === bot || Digger.health[other] <= 0) continue;
    const [dx, dy] = [middleX(world, other) - x, middleY(world, other) - y];
    const distance = vectorLength(dx, dy);
    const sees = distance < BOTS.sightPx && !ground.raycast(x, y, dx, dy);
    const felt = distance * (other === Mind.enemy[bot] ? KNOWN_SHARE : 1) * (sees ? SEEN_SHARE : 1);
    if (felt < least) [enemy, least, isSeen] = [other, felt, sees];
  }
  const seenTicks = enemy === Mind.enemy[bot] ? Mind.seenTicks[bot] : 0;
  Mind.seenTicks[bot] = isSeen ? Math.min(seenTicks + BOTS.thinkTicks, 600) : 0;
  Mind.enemy[bot] = enemy;
}
