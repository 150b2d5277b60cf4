import { eraseFromShields, nextWith } from 'bulwark-engine';
import { rowX, rowY } from '../foes.ts';
import { hurtFriend } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { shieldBitmap } from '../tools.ts';
import { BOMBS, CORE, FIELD, FOES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const MOUTH_PX = 9;
const CLIMB_SPEED = 1;
const WADING_SHARE = 0.6;

/** Crawlers walk towards the core. They bite tiles and shields, chew a ramp up any wall, and climb what they cannot chew. */
export function driveCrawlers(world: SiegeWorld): void {
  const { crawler } = world.foes;
  for (let index = crawler.count - 1; index >= 0; index--) drive(world, index);
}

function drive(world: SiegeWorld, index: number): void {
  const { Walker, ground, events } = world;
  const { crawler } = world.foes;
  const { speed, biteTicks, biteDamage, chewPx, coreDamage } = FOES.crawler;
  const row = crawler.first + index;
  const [x, y] = [rowX(crawler, index), rowY(crawler, index)];
  const heading = x < FIELD.coreX ? 1 : -1;
  const mouthX = x + heading * MOUTH_PX;
  const met = friendAt(world, mouthX, y);
  if (met === world.core) {
    hurtFriend(world, world.core, coreDamage);
    events.emit('blasted', x, y, CORE.width / 3);
    crawler.release(index);
    return;
  }
  Walker.pace[row] = met ? 0 : heading * speed * (ground.materialAt(x, y) === 'water' ? WADING_SHARE : 1);
  const isBlocked = Walker.blocked[row] !== 0;
  if (isBlocked && Math.abs(x - FIELD.coreX) < 2 * CORE.width) crawler.speedY[index] = -CLIMB_SPEED;
  // Its `mode` counts the ticks to its next bite.
  if (!(met || isBlocked) || ++crawler.mode[index] < biteTicks) return;
  crawler.mode[index] = 0;
  if (met) {
    hurtFriend(world, met, biteDamage);
    eraseFromShields(world, MASKS[FRAME.crater], mouthX - BOMBS.craterPx, y - BOMBS.craterPx);
    return;
  }
  events.emit('crumbled', mouthX, y, ground.colorAt(mouthX + heading, y) ?? 0);
  ground.fillLine(x, y - chewPx, mouthX, y - chewPx + 1, chewPx + 2, { dig: 2 });
}

/** The standing tile, the core or the shield that has this pixel, or 0. */
function friendAt(world: SiegeWorld, x: number, y: number): number {
  const { Position, Sprite, Crate } = world;
  for (let crate = nextWith(Crate); crate; crate = nextWith(Crate, crate)) {
    if (Crate.grounded[crate] && MASKS[Sprite.frame[crate]].get(x - Position.x[crate], y - Position.y[crate]))
      return crate;
  }
  return (
    world.shields.find((shield) => shieldBitmap(world, shield).get(x - Position.x[shield], y - Position.y[shield])) ?? 0
  );
}
