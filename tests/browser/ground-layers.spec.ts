// The overlay's layers for terrains and bodies.
import { expect } from './site.ts';
import { test } from './workbench.ts';

test('each layer marks its own things, where they are', async ({ page }) => {
  await page.evaluate(async () => {
    const materials = { earth: { color: 0x8a5a2b }, sand: { color: 0xe0c070, flow: 'powder' } };
    const field = { width: 256, height: 256 };
    const makeWorld = ({ seed }) => {
      const world = createWorld({ seed, ...field, masks: [Bitmap.circle(4)] });
      const terrain = addTerrain(world, { materials });
      terrain.fillRect(0, 200, 256, 56, 'earth');
      const ball = spawn(
        world,
        world.Position,
        world.Velocity,
        world.Sprite,
        addBouncers(world, { ground: terrain, gravity: 0.2 }),
      );
      world.Position.x[ball] = 96;
      world.Position.y[ball] = 191;
      return extendWorld(world, { terrain });
    };
    const rules = defineRules({ ...IDLE_RULES, createWorld: makeWorld, systems: [flowTerrain, dropLoosePieces] });
    const createView = ({ terrain }) => ({ root: new TerrainSprite(terrain) });
    const cartridge = { title: 'Ground', rules, field, createView, createControls: () => () => 0 };
    const { player } = await mount(addHost(900, 400), cartridge, { debug: true, toolbar: false });
    player.setPaused(true);
    const { game } = player;
    game.step(0);
    game.world.terrain.fillRect(20, 20, 10, 10, 'sand');
    game.world.terrain.fillRect(200, 80, 30, 20, 'earth');
    game.world.terrain.loosen(200, 80, 30, 20);
    for (let i = 0; i < 3; i++) game.step(0);
  });
  const PLACES = { ground: [150, 240], chunk: [50, 58], piece: [215, 90], box: [96, 193], normal: [160.5, 196] };
  const marked = () =>
    page.locator('.bulwark-layers').evaluate((canvas, places) => {
      const scale = canvas.width / 256;
      const isMarked = ([x, y]) => canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data[3] > 0;
      return Object.keys(places).filter((name) => isMarked(places[name]));
    }, PLACES);
  await page.getByLabel('Materials').check();
  await expect.poll(marked).toEqual(expect.arrayContaining(['ground', 'piece']));
  await page.getByLabel('Materials').uncheck();
  const layers = { 'Awake chunks': 'chunk', 'Loose pieces': 'piece', Bodies: 'box', Normals: 'normal' };
  for (const [layer, place] of Object.entries(layers)) {
    await page.getByLabel(layer).check();
    // A falling piece wakes the chunks that it is in.
    await expect.poll(marked).toEqual(place === 'chunk' ? ['chunk', 'piece'] : [place]);
    await page.getByLabel(layer).uncheck();
  }
});

test('the layers of spray, currents and reactions mark what flies, moves and reacts', async ({ page }) => {
  await page.evaluate(async () => {
    const field = { width: 256, height: 256 };
    const makeWorld = ({ seed }) => {
      const world = createWorld({ seed, ...field });
      const terrain = addTerrain(world, { materials: COMMON_MATERIALS, reactions: COMMON_REACTIONS });
      terrain.fillRect(0, 196, 30, 60, 'water');
      terrain.fillCircle(40, 20, 8, 'sand');
      terrain.fillRect(200, 40, 30, 20, 'ember');
      return extendWorld(world, { terrain });
    };
    const rules = defineRules({ ...IDLE_RULES, createWorld: makeWorld, systems: [flowTerrain] });
    const createView = ({ terrain }) => ({ root: new TerrainSprite(terrain) });
    const cartridge = { title: 'Ground', rules, field, createView, createControls: () => () => 0 };
    const { player } = await mount(addHost(900, 400), cartridge, { debug: true, toolbar: false });
    player.setPaused(true);
    while (player.game.tick < 8) player.game.step(0);
  });
  const QUARTERS = { Spray: [0, 0], Currents: [0, 1], Reactions: [1, 0], none: [1, 1] };
  const marked = () =>
    page.locator('.bulwark-layers').evaluate((canvas, quarters) => {
      const half = canvas.width / 2;
      // It is empty until its first frame with a layer.
      if (half < 1) return undefined;
      const inkOf = ([x, y]) =>
        canvas
          .getContext('2d')
          .getImageData(x * half, y * half, half, half)
          .data.filter((byte) => byte > 0).length;
      return Object.keys(quarters)
        .sort((a, b) => inkOf(quarters[b]) - inkOf(quarters[a]))
        .find((name) => inkOf(quarters[name]) > 0);
    }, QUARTERS);
  for (const layer of ['Spray', 'Currents', 'Reactions']) {
    await page.getByLabel(layer, { exact: true }).check();
    await expect.poll(marked).toBe(layer);
    await page.getByLabel(layer, { exact: true }).uncheck();
  }
});
