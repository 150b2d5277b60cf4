import type { SandboxWorld } from './world.ts';

const HEIGHT_PX = { least: 14, spread: 34 };
const TICKS_PER_PX = 3;
const PX_PER_LEAF = 7;
const STALK = { material: 'plant', onlyEmpty: true } as const;
const PETALS = [0xff7ab8, 0xffd23f, 0xc79bff, 0xfff4ec, 0xff7b5b];

/** A seed that has taken root sends up a stalk, with leaves and then a flower. */
export function grow(world: SandboxWorld): void {
  const { terrain, shoots, random } = world;
  for (const { from, into, x, y } of terrain.reacted) {
    const free = from[0] === 'seed' && into[0] === 'plant' && shoots.find(({ leftPx }) => leftPx === 0);
    if (free) Object.assign(free, { x, y, leftPx: HEIGHT_PX.least + random.below(HEIGHT_PX.spread) });
  }
  if (world.tick % TICKS_PER_PX !== 0) return;
  for (const shoot of shoots) {
    if (shoot.leftPx === 0) continue;
    const [x, y] = [shoot.x + (random.below(4) === 0 ? random.below(3) - 1 : 0), shoot.y - 1];
    // The place of a reaction may be that of the earth under the seed.
    const hasRoot = [0, 1].some((up) => terrain.materialAt(shoot.x, shoot.y - up) === 'plant');
    const isBlocked = terrain.get(x, y) && terrain.materialAt(x, y) !== 'plant';
    Object.assign(shoot, { x, y, leftPx: hasRoot && !isBlocked ? shoot.leftPx - 1 : 0 });
    if (!hasRoot || isBlocked) continue;
    terrain.fillRect(x, y, 1, 1, 'plant');
    if (shoot.leftPx === 0) {
      terrain.fillCircle(x, y - 2, 2 + random.below(2), { ...STALK, color: PETALS[random.below(PETALS.length)] });
      terrain.fillRect(x, y - 2, 1, 1, { paint: PETALS[1] });
    } else if (shoot.leftPx % PX_PER_LEAF === 0)
      terrain.fillLine(x, y, x + (shoot.leftPx % 2 ? 4 : -4), y - 3, 0, STALK);
  }
}
