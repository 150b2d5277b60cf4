import { startArcade } from '../start-phaser.ts';
import { BULLET_HEIGHT_PX, FIELD, SHIELD_TOP_PX, START_YS_PX, ticksToPass } from './volley.ts';

export async function countHits(speedPx: number): Promise<number> {
  const { physics } = await startArcade(FIELD);
  const shield = physics.add.staticBody(0, SHIELD_TOP_PX, FIELD.width, 1);
  const bullets = START_YS_PX.map((y, x) => physics.add.body(x, y, 1, BULLET_HEIGHT_PX).setVelocityY(-speedPx));
  const struck = new Set<unknown>();
  physics.add.overlap(bullets, shield, (bullet) => struck.add(bullet));
  for (let tick = 0; tick < ticksToPass(speedPx); tick++) physics.world.singleStep();
  return struck.size;
}
