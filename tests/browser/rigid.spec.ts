// Rigid bodies, tumbling pieces and ropes are drawn where they collide.
import { expect, RENDERERS } from './site.ts';
import { test } from './workbench.ts';

for (const renderer of RENDERERS) {
  test(`bodies, pieces and ropes are drawn turned, on ${renderer}`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const ell = Bitmap.fromPicture([
        ...Array(20).fill('#'.repeat(10).padEnd(40, '.')),
        ...Array(10).fill('#'.repeat(40)),
      ]);
      const world = createWorld({ seed: 1, width: 240, height: 160, masks: [ell] });
      const terrain = addTerrain(world, { materials: { stone: { color: 0x808080 } } });
      const Rigid = addRigidBodies(world, { ground: terrain, gravity: 0 });
      addJoints(world, { ground: terrain });
      const bodies = [30, 100].map((x) => {
        const body = spawn(world, world.Position, world.Velocity, world.Sprite, Rigid);
        [world.Position.x[body], world.Position.y[body], Rigid.angle[body]] = [x, 40, x + 5];
        return body;
      });
      terrain.fillRect(160, 60, 60, 14, { material: 'stone', color: () => 0x0000ff });
      terrain.loosen(160, 60, 60, 14);
      dropLoosePieces(world);
      const piece = select(world, [Rigid]).at(-1);
      Rigid.angle[piece] = -60;
      tieRope(world, { x: 40.5, y: 150 }, { entity: bodies[0], x: 40.5, y: 100 });
      const image = paint(40, 30, (x, y) => (ell.get(x, y) ? [0, 255, 0, 255] : [0, 0, 0, 0]));
      const sheet = new Sheet(image, [{ x: 0, y: 0, width: 40, height: 30 }], { anchor: [0.5, 1] });
      const stage = await openStage(kind, 240, 160);
      const grid = buildBodyGrid(world);
      /** The pixels of a colour that are over a pixel from the entities, and the share of theirs that have it. */
      const compare = (root, color, entities) => {
        stage.root.addChild(root);
        const shot = shoot(stage);
        const at = (x, y) => shot.at(((x + 0.5) * shot.width) / 240, ((y + 0.5) * shot.height) / 160);
        let [strays, own, shown] = [0, 0, 0];
        for (let i = 0; i < 240 * 160; i++) {
          const [x, y] = [i % 240, Math.floor(i / 240)];
          const distance = grid.inCircle(x, y, 1).find(({ entity }) => entities.includes(entity))?.distance;
          if (distance === undefined && at(x, y) === color) strays++;
          if (distance === 0) own++;
          if (distance === 0 && at(x, y) === color) shown++;
        }
        root.destroy();
        // The canvas blends the rim of a picture that it turns, which is a tenth of this piece.
        return [strays, shown / own > 0.85];
      };
      const results = [
        compare(SpriteBatch.ofEntities(world, 0xff0000), 0xff0000, bodies),
        compare(SpriteBatch.of(world, [world.Sprite], { sheet }), 0x00ff00, bodies),
        compare(new TerrainSprite(terrain), 0x0000ff, [piece]),
      ];
      stage.root.addChild(new RopeSprite(world, { color: 0xffff00 }));
      const shot = shoot(stage);
      return [...results, [40.5, 43].map((x) => shot.at((x * shot.width) / 240, (125 * shot.height) / 160))];
    }, renderer);
    expect(seen).toEqual([
      [0, true],
      [0, true],
      [0, true],
      [0xffff00, 0],
    ]);
  });
}
