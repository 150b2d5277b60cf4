// The overlay and the saves, with a game of two players, a pool and large terrain.
import { button, expect, savesSettled, storedRows } from './site.ts';
import { test } from './workbench.ts';

const overlay = (page) => page.getByRole('region', { name: 'Debug overlay' });

/** Mounts it paused. `calls` counts its ticks, and `drift` makes it unrepeatable. */
const mountDuel = (page, settings = {}) =>
  page.evaluate(async (settings) => {
    Object.assign(window, { calls: 0, drift: 0 });
    const pad = defineInput({ players: 2, fields: { fire: 'button', aim: [0, 2 ** 40] } });
    const shoot = (world) => {
      const { shots, ground, tick } = world;
      calls++;
      if (pad.read(world, 1).fire && !shots.isFull) shots.life[shots.emit(tick, 9, 0, 0)] = 77 + drift * calls;
      ground.eraseCircle(7 * tick, 900, 5);
    };
    const rules = defineRules({
      id: 'duel',
      version: 1,
      input: pad,
      createWorld({ seed }) {
        const world = createWorld({ seed, width: 4096, height: 2048, rows: 50, masks: [Bitmap.circle(1)] });
        const ground = new Bitmap(4096, 2048);
        ground.fillRect(0, 800, 4096, 2048);
        spawnTerrain(world, ground);
        return extendWorld(world, {
          ground,
          shots: definePool(world, 'shots', { capacity: 50, fields: { life: Uint16Array } }),
        });
      },
      systems: inOrder({ shoot }),
      describe: ({ shots }) => ({ score: shots.count }),
    });
    const createView = () => ({ root: new Container() });
    const cartridge = {
      title: 'Duel',
      rules,
      field: { width: 256, height: 128 },
      createView,
      createControls: () => () => [],
    };
    window.mounted = await mount(addHost(900, 700), cartridge, {
      options: { seed: 1 },
      renderer: 'canvas',
      ...settings,
    });
    mounted.player.setPaused(true);
    window.game = mounted.player.game;
  }, settings);

const playTo = (page, tick) =>
  page.evaluate((tick) => {
    while (game.tick < tick) game.step([{ aim: game.tick }, { fire: true, aim: 2 ** 32 + game.tick }]);
    mounted.player.refresh();
    return game.hash();
  }, tick);

test('the overlay shows each player’s input and each pool, and steps back without playing a tick', async ({ page }) => {
  await mountDuel(page, { debug: true });
  await expect(overlay(page)).toBeVisible();
  const hash = await playTo(page, 197);
  await playTo(page, 200);
  await expect(overlay(page)).toContainText('Input 0: aim=199');
  await expect(overlay(page)).toContainText('Input 1: fire aim=4294967495');
  await expect(overlay(page)).toContainText('Pool shots: 50 of 50');
  await overlay(page).getByLabel('Entity').fill('2');
  await expect(overlay(page)).toContainText('Pool shots, index 0 life=77');

  const before = await page.evaluate(() => calls);
  for (let i = 0; i < 3; i++) await button(page, 'Step back').click();
  await expect(overlay(page)).toContainText('Input 0: aim=196');
  expect(await page.evaluate(() => [game.tick, game.hash(), calls])).toEqual([197, hash, before]);
  await button(page, 'Debug').click();
  expect(await page.evaluate(() => game.recentTicks)).toBe(0);
});

test('the overlay checks determinism, names what is wrong, and leaves the game alone', async ({ page }) => {
  await mountDuel(page, { debug: true });
  const hash = await playTo(page, 20);
  await button(page, 'Check determinism').click();
  await expect(overlay(page)).toContainText('Repeatable: 600 inputs', { timeout: 20_000 });
  await page.evaluate(() => Object.assign(window, { drift: 1 }));
  await button(page, 'Check determinism').click();
  await expect(overlay(page)).toContainText(/At tick \d+, "shoot" gives another "bulwark.pool.shots.life"/);
  expect(await page.evaluate(() => game.hash())).toBe(hash);
});

test('a saved game keeps its wide inputs and its terrain, in little room', async ({ page }) => {
  await mountDuel(page, { save: true });
  await playTo(page, 1100);
  const replay = await page.evaluate(() => game.toReplay());
  await savesSettled(page);
  await page.reload();
  await page.waitForFunction(() => window.workbenchReady);
  await mountDuel(page, { save: true });
  expect(await page.evaluate(() => [game.toReplay(), calls])).toEqual([replay, 0]);
  const [save] = Object.values(await storedRows(page, 'saves', {}, 'bulwark/duel'));
  expect(JSON.stringify(save).length).toBeLessThan(50_000);
});

test('a scrub that finds the game changed says so to the player', async ({ page }) => {
  await mountDuel(page);
  await playTo(page, 20);
  const outcome = await page.evaluate(() => {
    const { player } = mounted;
    const heard = [];
    player.on('error', ({ name }) => heard.push(name));
    player.seek(19);
    window.drift = 1;
    try {
      scrub(player, 20);
    } catch ({ tick }) {
      heard.push(tick);
    }
    return heard;
  });
  expect(outcome).toEqual(['DeterminismError', 20]);
});
