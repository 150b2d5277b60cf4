// The terrain's sprite, on the workbench.
import { expect } from './site.ts';
import { test } from './workbench.ts';

const [EARTH, SKY] = [0x8a5a2b, 0x102040];
const brightness = (color) => (color >> 16) + ((color >> 8) & 255) + (color & 255);

test.beforeEach(({ page }) =>
  page.evaluate(
    ([earth, sky]) => {
      const materials = {
        earth: { color: earth },
        sand: { color: 0xe0c070, flow: 'powder' },
        water: { color: 0x3070e0, flow: 'liquid' },
        lava: { color: 0xff6020, flow: 'liquid', glows: true },
        fire: { color: 0xffb030, flow: 'gas', glows: true },
        smoke: { color: 0x999999, flow: 'gas' },
      };
      window.art = (x, y) => Math.imul(x + 977 * y, 0x9e3779b1) >>> 8;
      window.showTerrain = async (kind, width, height, settings) => {
        const world = createWorld({ seed: 1, width, height });
        const terrain = addTerrain(world, { materials });
        const stage = await openStage(kind, 200, 150, { background: sky });
        return { world, terrain, stage, sprite: stage.root.addChild(new TerrainSprite(terrain, settings)) };
      };
      window.scribble = (terrain, random) => {
        const brushes = ['earth', 'sand', 'water', null, { material: 'earth', color: random.below(1 << 24) }];
        brushes.push('lava', 'fire', 'smoke', { paint: (x, y) => art(x + brushes[4].color, y) });
        // Many end on the edge of a chunk, where a change alters the look of the next one.
        const [x, y] = [64 * random.below(4) - 9 * random.below(2), 64 * random.below(3) - 9 * random.below(2)];
        terrain.fillRect(x, y, 9, 9, brushes[random.below(9)]);
        terrain.fillCircle(random.below(200), random.below(150), random.below(30), brushes[random.below(9)]);
      };
      window.mostApart = (a, b) => a.data.reduce((most, value, i) => Math.max(most, Math.abs(value - b.data[i])), 0);
    },
    [EARTH, SKY],
  ),
);

// Each renderer enlarges the haze and the light in its own way.
for (const [settings, apartAtMost] of [
  [{ glow: false }, 2],
  [{ edges: true, grain: true }, 6],
])
  test(`every renderer gives the same picture, and after changes the same as a new sprite: ${JSON.stringify(settings)}`, async ({
    page,
  }) => {
    const results = await page.evaluate(async (settings) => {
      const results = [];
      let first = null;
      for (const kind of ['webgl', 'canvas', 'webgl1']) {
        const { terrain, stage, sprite } = await showTerrain(kind, 197, 141, settings);
        const random = new Random(5);
        let stale = 0;
        for (const scale of [0.5, 1]) {
          stage.root.scale.set(scale);
          for (let i = 0; i < 40; i++) {
            scribble(terrain, random);
            stage.render();
          }
          const followed = shoot(stage);
          sprite.visible = false;
          const fresh = stage.root.addChild(new TerrainSprite(terrain, settings));
          stale = Math.max(stale, mostApart(followed, shoot(stage)));
          fresh.destroy();
          sprite.visible = true;
        }
        first ??= shoot(stage);
        results.push({ stale, apart: mostApart(first, shoot(stage)) });
      }
      return results;
    }, settings);
    expect(results.map(({ stale }) => stale)).toEqual([0, 0, 0]);
    expect(Math.max(...results.map(({ apart }) => apart))).toBeLessThanOrEqual(apartAtMost);
  });

for (const kind of ['webgl', 'canvas']) {
  test(`${kind}: edges are lit, ground has grain, water is wet, and the sprite follows and tints`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const { world, terrain, stage, sprite } = await showTerrain(kind, 200, 150);
      terrain.fillRect(10, 40, 160, 60, 'earth');
      terrain.fillRect(100, 40, 50, 30, 'water');
      const picture = shoot(stage);
      const row = (left, y) => Array.from({ length: 40 }, (_, i) => picture.at(left + i, y));
      const rows = { top: row(20, 40), inside: row(20, 70), under: row(20, 99), bed: row(105, 70) };
      Object.assign(rows, { surface: row(105, 40), deep: row(105, 60) });
      world.Position.x[terrain.entity] = 20.7;
      sprite.y = 5;
      const moved = shoot(stage);
      sprite.tint = 0x00ff00;
      const tinted = shoot(stage).at(50, 75);
      return { rows, before: picture.at(30, 70), moved: [moved.at(50, 75), moved.at(29, 75)], tinted };
    }, kind);
    const mean = (name) => seen.rows[name].reduce((sum, color) => sum + brightness(color), 0) / 40;
    expect(seen.rows.inside).toContain(EARTH);
    expect(new Set(seen.rows.inside).size).toBe(4);
    expect(mean('top')).toBeGreaterThan(mean('inside') + 60);
    expect(mean('under')).toBeLessThan(mean('inside') - 60);
    expect(mean('bed')).toBeLessThan(mean('inside') - 30);
    expect(mean('surface')).toBeGreaterThan(mean('deep') + 150);
    expect(seen.moved).toEqual([seen.before, SKY]);
    expect(seen.tinted).toBe(seen.before & 0x00ff00);
  });

  test(`${kind}: a painted level looks like its file, but for the edges and grain that are asked for`, async ({
    page,
  }) => {
    const apart = await page.evaluate(async (kind) => {
      const file = paint(200, 150, (x, y) =>
        y < 20 + (x % 9) ? [16, 32, 64, 0] : [art(x, y) >> 16, (art(x, y) >> 8) & 255, x, 255],
      );
      const opaque = { data: file.data.map((value, i) => (i % 4 === 3 ? 255 : value)) };
      const apart = [];
      for (const settings of [undefined, { grain: false, edges: false }, { grain: true }, { edges: true }]) {
        const { terrain, stage } = await showTerrain(kind, 200, 150, settings);
        // The picture comes after the sprite's first render.
        stage.render();
        terrain.fillImage(file, 0, 0, 'earth');
        apart.push(mostApart(opaque, shoot(stage)));
      }
      return apart;
    }, kind);
    expect(apart.map((most) => most <= 2)).toEqual([true, true, false, false]);
  });

  test(`${kind}: a back wall follows the level, a view's texture takes a scorch, and what glows gives light`, async ({
    page,
  }) => {
    const seen = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, 200, 150, { background: 0x102040 });
      const create = ({ seed }) => {
        const world = createWorld({ seed, width: 200, height: 150 });
        const materials = { earth: { color: 0x8a5a2b }, ember: { color: 0xff6020, glows: true } };
        const terrain = addTerrain(world, { materials });
        terrain.fillRect(0, 0, 200, 150, { material: 'earth', color: () => 0x00ff00 });
        terrain.keepLevel();
        terrain.reset();
        terrain.fillRect(0, 75, 200, 75, 'earth');
        terrain.fillCircle(100, 120, 9, null);
        return extendWorld(world, { terrain });
      };
      const { terrain } = startGame(defineRules({ ...IDLE_RULES, createWorld: create }), { seed: 1 }).world;
      terrain.blast(50, 110, 15, 1, { scorch: 8 });
      const textures = { earth: (x) => 0x0000c8 + (x << 16) };
      stage.root.addChild(new TerrainSprite(terrain, { backWall: true, grain: false, edges: false, textures }));
      const dug = shoot(stage);
      terrain.fillRect(120, 55, 40, 20, 'ember');
      const lit = shoot(stage);
      terrain.reset(1);
      terrain.fillRect(0, 0, 20, 20, null);
      const next = shoot(stage);
      return {
        sky: dug.at(10, 10),
        walls: [dug.at(50, 110), dug.at(100, 120)],
        ground: [dug.at(140, 80), dug.at(67, 110)],
        lit: [lit.at(140, 80), lit.at(10, 80) - dug.at(10, 80)],
        next: [next.at(10, 10), next.at(140, 70)],
      };
    }, kind);
    expect([seen.sky, seen.ground[0], seen.next]).toEqual([SKY, 0x8c00c8, [0x065710, 0x00ff00]]);
    for (const wall of seen.walls) expect(brightness(wall) / brightness(EARTH)).toBeCloseTo(0.4, 1);
    expect(seen.ground[1] & 255).toBeLessThan(110);
    expect([seen.lit[0] >> 16 > 0x8c + 25, seen.lit[1]]).toEqual([true, 0]);
  });

  test(`${kind}: the largest terrain costs what changed in it, and on the canvas what is in view`, async ({ page }) => {
    const [first, idle, near, far] = await page.evaluate(async (kind) => {
      const { terrain, stage, sprite } = await showTerrain(kind, 4096, 4096, { glow: false });
      const changes = [[], [], [80, 80], [3000, 3000]];
      return changes.map((at) => {
        const before = sprite.uploadedBytes;
        if (at.length > 0) terrain.fillRect(...at, 4, 4, 'earth');
        stage.render();
        return sprite.uploadedBytes - before;
      });
    }, kind);
    const expected = kind === 'webgl' ? [4096 * 4096, 0, 64 * 64, 64 * 64] : [224 * 160 * 4, 0, 66 * 72 * 4, 0];
    expect([first, idle, near, far]).toEqual(expected);
  });
}
