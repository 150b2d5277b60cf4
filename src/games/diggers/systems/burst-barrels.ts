import { despawn, select } from 'bulwark-engine';
import { culpritAt } from '../blame.ts';
import { damageBarrel, explode } from '../harm.ts';
import { isHot } from '../materials.ts';
import { BARRELS, EXPLOSIONS } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY } from '../world.ts';

const OIL_SPEED = 3.5;

/** A barrel goes off soon after shots, heat or a hard knock, and throws burning oil. */
export function burstBarrels(world: DiggersWorld): void {
  const { Barrel, Rigid, ground, random, tick } = world;
  for (const barrel of select(world, [Barrel])) {
    const [x, y] = [middleX(world, barrel), middleY(world, barrel)];
    const isStruck = Rigid.impact[barrel] > BARRELS.burstSpeed;
    if (isStruck || isHot(ground.materialAt(x, y + 4)))
      damageBarrel(world, barrel, isStruck ? BARRELS.health : 1, culpritAt(world, x, y));
    if (Barrel.burstsAt[barrel] === 0 || tick < Barrel.burstsAt[barrel]) continue;
    const by = Barrel.hurtBy[barrel];
    despawn(world, barrel);
    explode(world, x, y, EXPLOSIONS.barrel, by, 'barrel');
    for (let drop = 0; drop < BARRELS.oilDrops; drop++)
      ground.throwMatter('blaze', x, y, OIL_SPEED * (2 * random.fraction() - 1), -OIL_SPEED * random.fraction());
  }
}
