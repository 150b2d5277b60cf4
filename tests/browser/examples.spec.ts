// The files of examples/gallery, in the built site. One page goes through them all.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import {
  button,
  expect,
  open,
  PHONE,
  pointIn,
  press,
  RENDERERS,
  ready,
  runFrames,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

const NAMES = readdirSync('examples/gallery').flatMap((file) => file.match(/.+(?=\.ts$)/) ?? []);
const KEYS = ['ArrowUp', 'b'];

/** Runs frames, and counts the colours of what the last one drew. */
const coloursAfter = (page, frames) =>
  page.evaluate((count) => {
    runFrames(count, 100);
    const context = new OffscreenCanvas(160, 120).getContext('2d');
    context.drawImage(document.querySelector('canvas'), 0, 0, 160, 120);
    const pixels = new Uint32Array(context.getImageData(0, 0, 160, 120).data.buffer);
    return { count: new Set(pixels).size, sum: pixels.reduce((sum, pixel, i) => (sum + pixel * i) % 1e9) };
  }, frames);

async function show(page, name, renderer) {
  await page.evaluate((hash) => Object.assign(location, { hash }) && 0, `#/examples/${name}?renderer=${renderer}`);
  await expect(page.getByRole('heading', { name: `${name}.ts` })).toBeVisible();
  await expect(button(page, 'Pause')).toBeVisible();
}

for (const renderer of RENDERERS) {
  test(`every example runs beside its source and takes input, on ${renderer}`, async ({ page }) => {
    await takeOverFrames(page);
    await page.goto('./');
    for (const name of NAMES) {
      await show(page, name, renderer);
      expect(await page.locator('pre').textContent()).toBe(readFileSync(`examples/gallery/${name}.ts`, 'utf8'));
      const first = await coloursAfter(page, 2);
      await page.mouse.move(...(await pointIn(page.locator('canvas'), 0.38)));
      await page.mouse.down();
      for (const key of KEYS) await page.keyboard.down(key);
      const later = await coloursAfter(page, 3);
      await page.mouse.up();
      for (const key of KEYS) await page.keyboard.up(key);
      expect([name, later.count > 2, later.sum !== first.sum]).toEqual([name, true, true]);
      const kind = await page.evaluate(() => (document.querySelector('canvas').getContext('2d') ? 'canvas' : 'webgl'));
      expect(kind, name).toBe(renderer);
      if (name === 'plain-pixi') continue;
      const inputs = await page.evaluate(() =>
        Array.from({ length: bulwark.game.tick }, (_, at) => bulwark.game.rules.input.at(bulwark.game, at)),
      );
      expect(JSON.stringify(inputs), name).toMatch(/true|climb|-100/);
      await press(page, 'F3');
      await expect(page.getByRole('region', { name: 'Debug overlay' })).toBeVisible();
      await runFrames(page, 1);
      await press(page, 'F3');
    }
  });
}

test('each click is one press at its own place: held over slow frames, or many between two frames', async ({
  page,
}) => {
  await takeOverFrames(page);
  await open(page, 'examples/particles');
  await runFrames(page, 2);
  const canvas = page.locator('canvas');
  await page.mouse.move(...(await pointIn(canvas, 0.1)));
  await page.mouse.down();
  await page.evaluate(() => runFrames(4, 100));
  await page.mouse.up();
  for (const across of [0.2, 0.3, 0.4]) await page.mouse.click(...(await pointIn(canvas, across)));
  await page.evaluate(() => runFrames(40, 1000 / 240));
  const launches = await page.evaluate(({ game } = bulwark) =>
    Array.from({ length: game.tick }, (_, at) => game.rules.input.at(game, at)).filter(({ launch }) => launch),
  );
  expect(launches.map(({ x }) => Math.round(x / 32))).toEqual([1, 2, 3, 4]);
});

test('a flick between two frames cuts right across Storm', async ({ page }) => {
  await takeOverFrames(page);
  await open(page, 'storm?seed=4&bullets=1');
  const y = await page.evaluate(() => bulwark.game.world.islands.spine[50]);
  const solidInRow = () => page.evaluate((row) => bulwark.game.world.terrain.toPicture()[row].includes('#'), y);
  expect(await solidInRow()).toBe(true);
  await page.mouse.move(...(await pointIn(page.locator('canvas'), 0.01, y / 1024)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(page.locator('canvas'), 1.1, y / 1024)));
  await page.mouse.up();
  await page.evaluate(() => {
    while (bulwark.game.tick < 2) runFrames(1);
  });
  expect(await solidInRow()).toBe(false);
});

test('rewind goes back while its key is held, to the very state that it had', async ({ page }) => {
  await takeOverFrames(page);
  await open(page, 'examples/rewind');
  const hashes = await page.evaluate(() =>
    Array.from({ length: 60 }, () => [bulwark.game.hash(), bulwark.game.step()][0]),
  );
  await page.keyboard.down('r');
  await runFrames(page, 8);
  const now = await tick(page);
  expect(now).toBeLessThan(45);
  expect(await page.evaluate(() => bulwark.game.hash())).toBe(hashes[now]);
});

test('a game fetches none of them, and the single file has them', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, 'sandbox');
  expect(fetched.filter((url) => url.includes('examples'))).toEqual([]);
  await page.goto(`${pathToFileURL(resolve('dist/standalone.html'))}#/examples/sprite-sheet`);
  await ready(page);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('the welcome page leads there, nothing moves unasked, and it fits and passes axe in both themes', async ({
    page,
  }) => {
    await page.goto('./');
    await page.getByRole('link', { name: 'Examples' }).tap();
    await expect(button(page, 'Resume')).toBeVisible();
    await page.evaluate(axe.source);
    for (const [link, colorScheme] of [
      ['Walker', 'light'],
      ['Plain Pixi', 'dark'],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.getByRole('link', { name: link }).tap();
      await expect(page.getByRole('heading', { name: link, exact: true })).toBeVisible();
      await expect(button(page, 'Resume')).toBeVisible();
      expect(
        await page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html])),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
    await page.goto('./#/examples/<b>');
    await expect(page.getByRole('alert')).toContainText('There is no example called');
  });
});
