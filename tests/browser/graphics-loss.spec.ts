import { chromium } from '@playwright/test';
import { expect, notices, open, press, screenPixels, TURNS, test, tick } from './site.ts';

const loseContext = (page) =>
  page.evaluate(() => {
    window.loss = bulwark.player.stage.renderer.gl.getExtension('WEBGL_lose_context');
    loss.loseContext();
  });

async function colorsOnScreen(page) {
  const { width, height, at } = await screenPixels(page);
  const colors = new Set();
  for (let y = 0; y < height; y += 5) for (let x = 0; x < width; x += 5) colors.add(at(x, y));
  return colors;
}

test('with its context lost a game waits and says so, and goes on with the canvas if it stays away', async ({
  page,
}) => {
  await open(page, 'invaders?range&renderer=webgl&debug');
  await page.waitForFunction(() => bulwark.game.tick > 3);
  await loseContext(page);
  await expect(notices(page)).toHaveText([/graphics have stopped/]);
  await expect(page.getByText('Paused')).toBeVisible();
  const stoppedAt = await tick(page);
  await page.evaluate(() => bulwark.player.stage.isLost && bulwark.player.setPaused(false));
  await expect(notices(page)).toHaveText([/the canvas is used/]);
  await expect(page.getByRole('region', { name: 'Debug overlay' })).toContainText('Renderer: Canvas');
  expect([await tick(page), (await colorsOnScreen(page)).has(0x20ff20)]).toEqual([stoppedAt, true]);
  await press(page, 'Space');
  await page.waitForFunction((then) => bulwark.game.tick > then, stoppedAt);
});

test('2048 takes no move that cannot be seen, and its tiles return with the context', async ({ page }) => {
  await open(page, 'classic?seed=1&renderer=webgl');
  await loseContext(page);
  await expect(notices(page)).toHaveText([/graphics have stopped/]);
  await press(page, ...TURNS);
  await page.evaluate(() => loss.restoreContext());
  await expect.poll(async () => (await colorsOnScreen(page)).has(0xffe9a8)).toBe(true);
  await expect(page.getByText('graphics have stopped')).toHaveCount(0);
  expect(await tick(page)).toBe(0);
});

test('the tiles are painted again after the GPU process has crashed', async ({ baseURL, launchOptions }) => {
  // A browser of its own, which draws 2D canvases in that process as one with a GPU does.
  const args = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization', '--enable-gpu'];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 500, height: 500 },
      serviceWorkers: 'block',
    });
    const pages = [await context.newPage(), await context.newPage()];
    for (const [i, renderer] of ['webgl', 'canvas'].entries()) {
      await open(pages[i], `classic?seed=1&renderer=${renderer}`);
      await expect.poll(async () => (await colorsOnScreen(pages[i])).has(0xffe9a8)).toBe(true);
      await pages[i].evaluate(() => {
        for (const type of ['contextlost', 'webglcontextlost'])
          document.querySelector('canvas').addEventListener(type, () => Object.assign(window, { lost: true }));
      });
    }
    await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
    for (const page of pages) {
      await page.waitForFunction(() => window.lost);
      await expect.poll(async () => (await colorsOnScreen(page)).has(0xffe9a8)).toBe(true);
    }
  } finally {
    await browser.close();
  }
});
