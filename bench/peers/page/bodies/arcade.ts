// Arcade at its cheapest: physics alone, plain boxes, no game objects for what searches, and overlap tests that never
// separate. Its tree holds every body of a world and is rebuilt on each tick, so each side gets a world of its own, and
// only one of them has a tree. Either side can be the one in the tree, and both ways are measured.
import { GameObjects, Physics, type Types } from 'phaser';
import { startArcade } from '../start-phaser.ts';
import { type Battlefield, BODY_PX, BULLET_PX, type Flyer, type Melee, wrap } from './layout.ts';

type Body = Physics.Arcade.Body;

export async function arcadeField({ sidePx, bullets, bodies }: Melee, areBodiesInTree: boolean): Promise<Battlefield> {
  const scene = await startArcade();
  const { physics } = scene;
  const treeless = new Physics.Arcade.World(scene, { fps: 1, useTree: false });
  const group = physics.add.group();
  const create = (flyers: readonly Flyer[], size: number, isInTree: boolean): Body[] =>
    flyers.map(() => {
      const zone = isInTree ? new GameObjects.Zone(scene, 0, 0, size, size).setOrigin(0) : undefined;
      if (zone) group.add(zone);
      const body = (zone?.body ?? treeless.add(new Physics.Arcade.Body(treeless, undefined as never))) as Body;
      return body.setSize(size, size, false).setAllowGravity(false).setAllowDrag(false).setAllowRotation(false);
    });
  const shots = create(bullets, BULLET_PX, !areBodiesInTree);
  const targets = create(bodies, BODY_PX, areBodiesInTree);
  const starts = new Map(shots.map((shot, i) => [shot, bullets[i]]));
  const all = [...shots, ...targets];

  const spent = new Set<Body>();
  const noteOverlap: Types.Physics.Arcade.ArcadePhysicsCallback = (searcher, zone): boolean => {
    spent.add((areBodiesInTree ? searcher : (zone as GameObjects.GameObject).body) as Body);
    return false;
  };
  physics.add.overlap(areBodiesInTree ? shots : targets, group, undefined, noteOverlap);

  return {
    isExact: false,
    reset(): void {
      [...bullets, ...bodies].forEach(({ x, y, speedX, speedY }, i) => {
        all[i].position.set(x, y);
        all[i].setVelocity(speedX, speedY);
      });
    },
    tick(): number {
      spent.clear();
      // `step` is the physics alone: it leaves out copying positions from and to game objects.
      treeless.step(1);
      physics.world.step(1);
      for (const shot of spent) shot.position.copy(starts.get(shot) as Flyer);
      for (const { position } of all) wrap(position, sidePx);
      return spent.size;
    },
  };
}
