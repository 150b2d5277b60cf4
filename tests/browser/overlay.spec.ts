import { invaders } from '../../lib/src/games/index.js';
import { startGame } from '../../lib/src/index.js';
import {
  button,
  expect,
  finishSeek,
  GAMES,
  hash,
  open,
  pointIn,
  press,
  reload,
  runFrames,
  state,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

const overlay = (page) => page.getByRole('region', { name: 'Debug overlay' });
const LAYERS = [
  'Bounds',
  'Collision masks',
  'Swept paths',
  'Contacts',
  'Uploaded rows',
  'Occupancy grid',
  'Tile cells',
];
const layerPixels = (page) =>
  page
    .locator('.bulwark-layers')
    .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));

test('it is not loaded until asked for, opens without taking the focus, and is remembered', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'classic?seed=1');
  expect(requests.filter((url) => url.includes('overlay'))).toEqual([]);
  await press(page, 'F3');
  await page.getByLabel('Tile cells').check();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await press(page, 'ArrowLeft', 'ArrowUp', 'ArrowRight');
  await expect(overlay(page)).toContainText(`Hash ${await hash(page)}`);
  await expect.poll(() => layerPixels(page)).toBe(true);
  await reload(page);
  await expect(page.getByLabel('Tile cells')).toBeChecked();
  await press(page, 'Backquote');
  await expect(overlay(page)).toHaveCount(0);
  expect(await page.evaluate(() => [bulwark.game.probe, bulwark.player.loop.monitor])).toEqual([null, null]);
});

for (const game of GAMES) {
  test(`${game}: it shows frames, systems, entities and the renderer`, async ({ page }) => {
    await open(page, `${game}?debug`);
    const first = {
      classic: 'pushTiles',
      gravity: 'selectTile',
      invaders: 'collidePixels',
      storm: 'regrow',
      sandbox: 'useTools',
      siege: 'obeyCommand',
      diggers: 'driveBots',
    }[game];
    for (const text of [
      /Frame interval/,
      /Work +\d/,
      first,
      /\d+ entities/,
      /Draw calls: [1-9]/,
      'Texture bytes',
      /Renderer: (Canvas|WebGL)/,
    ]) {
      await expect(overlay(page)).toContainText(text);
    }
  });
}

test('it knows the refresh rate, and leaves out hidden time', async ({ page }) => {
  await takeOverFrames(page);
  await open(page, 'invaders?debug');
  await expect(overlay(page)).toBeVisible();
  await page.evaluate(() => {
    runFrames(40, 1000 / 144);
    document.dispatchEvent(new Event('visibilitychange'));
    runFrames(1, 60_000);
    runFrames(5, 1000 / 144);
  });
  await expect(overlay(page)).toContainText(/Frame interval +6.94 +6.94 +6.94.*Refresh rate: 144 Hz/s);
});

test('a game that is inspected, stepped, scrubbed and branched ends as the same inputs do headless', async ({
  page,
}) => {
  await takeOverFrames(page);
  await open(page, 'invaders?seed=4&debug');
  await press(page, 'Space');
  for (const layer of LAYERS) await page.getByLabel(layer).check();
  await page.getByText('Zoom', { exact: true }).click();
  await page.getByText('Events', { exact: true }).click();
  await page.keyboard.down('ArrowRight');
  await runFrames(page, 400);
  await page.keyboard.up('ArrowRight');
  await button(page, 'Pause the clock').click();
  await page.mouse.click(...(await pointIn(page.locator('canvas'), 130 / 224, 200 / 256)));
  await expect(overlay(page)).toContainText(
    /Position x=122 y=192.*Shield bitmap=2.*\(1\d\d, \d+\) is solid.*notePlayed/s,
  );
  expect(await layerPixels(page)).toBe(true);

  const [end, endHash] = [await tick(page), await hash(page)];
  await button(page, 'Step back').click();
  await finishSeek(page);
  expect(await tick(page)).toBe(end - 1);
  await button(page, 'Step forward').click();
  expect(await hash(page)).toBe(endHash);
  await page.getByLabel('Timeline').fill('200');
  await finishSeek(page);
  await page.getByLabel('Speed').selectOption('0.25');
  await button(page, 'Play on from here').click();
  await page.keyboard.down('ArrowLeft');
  await runFrames(page, 161);
  expect(await page.evaluate(() => [bulwark.game.tick, bulwark.game.lastTick])).toEqual([240, 240]);

  const headless = startGame(invaders, { seed: 4 });
  for (let i = 0; i < 240; i++) headless.step(i < 200 ? { right: true } : { left: true });
  expect([await hash(page), await state(page)]).toEqual([headless.hash(), headless.describe()]);
});
