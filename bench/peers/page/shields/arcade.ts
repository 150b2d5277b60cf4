// Arcade at its cheapest: physics alone, bullets as bare bodies with no game objects, pixels in a static group (so
// they are found through its tree), no tree for the moving bodies, and overlap tests that never separate.
import { type GameObjects, HEADLESS, type Physics, type Types } from 'phaser';
import { startPhaser } from '../start-phaser.ts';
import {
  BULLET_HEIGHT_PX,
  FIELD,
  type FiringRange,
  type Layout,
  RELAUNCH_Y_PX,
  SHIELD_LEFTS_PX,
  SHIELD_TOP_PX,
  SHIELD_WIDTH_PX,
} from './layout.ts';

type Body = Physics.Arcade.Body;
type StaticBody = Physics.Arcade.StaticBody;

export async function arcadeRange({ bullets, shieldHeight }: Layout): Promise<FiringRange> {
  // At one step a second, a velocity is in pixels a tick and positions stay exact.
  const arcade = { fps: 1, useTree: false };
  const { add, physics } = await startPhaser({ ...FIELD, type: HEADLESS, physics: { default: 'arcade', arcade } });
  const group = physics.add.staticGroup();
  const shields = SHIELD_LEFTS_PX.map((left) =>
    Array.from({ length: SHIELD_WIDTH_PX * shieldHeight }, (_, i): StaticBody => {
      const zone = add.zone(left + (i % SHIELD_WIDTH_PX), SHIELD_TOP_PX + Math.floor(i / SHIELD_WIDTH_PX), 1, 1);
      group.add(zone.setOrigin(0));
      return zone.body as StaticBody;
    }),
  );
  const bodies = bullets.map(({ x, y }) =>
    physics.add.body(x, y, 1, BULLET_HEIGHT_PX).setAllowGravity(false).setAllowDrag(false).setAllowRotation(false),
  );

  /** The lowest pixel that each bullet overlaps. */
  const struck = new Map<Body, StaticBody>();
  const noteOverlap: Types.Physics.Arcade.ArcadePhysicsCallback = (body, zone): boolean => {
    const bullet = body as Body;
    const pixel = (zone as GameObjects.GameObject).body as StaticBody;
    if (pixel.y > (struck.get(bullet)?.y ?? -1)) struck.set(bullet, pixel);
    return false;
  };
  physics.add.overlap(bodies, group, undefined, noteOverlap);

  return {
    reset(): void {
      for (const pixel of shields.flat()) pixel.enable = true;
      bullets.forEach(({ x, y, speed }, i) => {
        bodies[i].reset(x, y);
        bodies[i].setVelocityY(-speed);
      });
    },
    tick(): number {
      struck.clear();
      physics.world.singleStep();
      for (const [bullet, pixel] of struck) {
        pixel.enable = false;
        bullet.position.y = RELAUNCH_Y_PX;
      }
      for (const { position } of bodies) if (position.y <= -BULLET_HEIGHT_PX) position.y = RELAUNCH_Y_PX;
      return struck.size;
    },
    isSolid: (shield, x, y) => shields[shield][y * SHIELD_WIDTH_PX + x].enable,
  };
}
