import { BOMB_WIDTH_PX, clamp, FIELD_WIDTH_PX } from '../field.ts';
import { dropOf, NO_DROP, RESTORE } from '../input.ts';
import { spawnBomb } from '../projectiles.ts';
import { renewDefences } from '../shields.ts';
import type { InvadersWorld } from '../world.ts';

/** Where the lowest aliens of wave 1 release theirs. */
const DROP_Y = 138;

/** The range's two extra inputs. Drops take the kinds in turn, and one is ignored while all three are busy. */
export function serveRange(world: InvadersWorld): void {
  const { input, practice, bombs } = world;
  if (!world.settings.range) return;
  if (input & RESTORE) {
    renewDefences(world);
    world.events.emit('shieldsRestored');
  }
  const column = dropOf(input);
  if (column === NO_DROP) return;
  for (let tries = 0; tries < bombs.length; tries++) {
    const { kind } = practice;
    practice.kind = (kind + 1) % bombs.length;
    if (bombs[kind].entity) continue;
    spawnBomb(world, kind, clamp(column - 1, 0, FIELD_WIDTH_PX - BOMB_WIDTH_PX), DROP_Y);
    return;
  }
}
