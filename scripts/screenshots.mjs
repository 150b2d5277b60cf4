// Takes the pictures in assets/screenshots and docs/images from the built site. Run `npm run screenshots`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../lib/bench/browser.js';
import { serve } from '../lib/src/cli/serve.js';
import { invaders, invadersBot } from '../lib/src/games/index.js';
import { startGame } from '../lib/src/index.js';
import { takeDiggersPictures } from './diggers-pictures.mjs';
import { takeSiegePictures } from './siege-pictures.mjs';

const CARD_PX = 480;
const site = await serve('dist');
const browser = await launchChromium();

async function open(hash, viewport = { width: 1280, height: 800 }) {
  const page = await browser.newPage({ viewport, colorScheme: 'dark', serviceWorkers: 'block' });
  await page.goto(site.address + hash);
  await page.waitForFunction(() => window.bulwark);
  return page;
}

/** Saves a screenshot as WebP; with `square`, fitted into a card's picture. */
async function save(page, path, png, square, shareOffTop) {
  const encode = async ([bytes, side, share]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: side || image.width,
      height: side || image.height,
    });
    const context = canvas.getContext('2d');
    context.imageSmoothingQuality = 'high';
    // Cropped to a square, with more taken from the top: the ground matters more than the scores.
    const cut = image.height - image.width;
    if (side)
      context.drawImage(image, 0, cut * (share ?? (cut > 100 ? 0.5 : 1)), image.width, image.width, 0, 0, side, side);
    else context.drawImage(image, 0, 0);
    return canvas.toDataURL('image/webp', 0.8).split(',')[1];
  };
  writeFileSync(
    path,
    Buffer.from(await page.evaluate(encode, [[...png], square ? CARD_PX : 0, shareOffTop]), 'base64'),
  );
  console.log(path);
}

async function saveCard(page, id, shareOffTop) {
  await page.waitForTimeout(700);
  await save(
    page,
    `assets/screenshots/${id}.webp`,
    await page.locator('canvas').first().screenshot(),
    true,
    shareOffTop,
  );
}

/** Lets the bot play, then holds the picture still without the pause banner. */
async function playInvaders(page, ticks) {
  const game = startGame(invaders, { seed: 1 });
  const codes = Array.from({ length: ticks }, () => game.step(invadersBot(game.world)) && game.log.at(game.tick - 1));
  await page.evaluate((inputs) => {
    const { player } = window.bulwark;
    for (const code of inputs) player.game.stepEncoded(code);
    player.load(player.game, { waitMs: Number.POSITIVE_INFINITY });
  }, codes);
}

mkdirSync('docs/images', { recursive: true });
const board = (rows) => encodeURIComponent(JSON.stringify(rows));

let page = await open(
  `#/classic?seed=1&board=${board([
    [0, 0, 2, 0],
    [4, 0, 8, 2],
    [16, 32, 64, 4],
    [1024, 512, 256, 128],
  ])}`,
);
await saveCard(page, 'classic');

page = await open(
  `#/gravity?seed=1&board=${board([
    [0, 0, 0, 0],
    [4, 0, 0, 0],
    [32, 8, 0, 2],
    [256, 128, 16, 16],
  ])}`,
);
// A click, which also puts the digit keys away.
const well = await page.locator('canvas').first().boundingBox();
await page.mouse.click(well.x + 0.85 * well.width, well.y + 0.85 * well.height);
await saveCard(page, 'gravity');

page = await open('#/invaders?seed=1', { width: 1280, height: 700 });
await playInvaders(page, 1250);
await saveCard(page, 'invaders');
await page.keyboard.press('F3');
await page.evaluate(() => window.bulwark.player.load(window.bulwark.game));
await page.setViewportSize({ width: 1500, height: 820 });
for (const layer of ['Bounds', 'Contacts', 'Occupancy grid']) await page.getByLabel(layer).check();
await page.waitForTimeout(1500);
await page.getByRole('button', { name: 'Pause the clock' }).click();
const field = await page.locator('canvas').first().boundingBox();
await page.mouse.click(field.x + field.width * 0.39, field.y + field.height * 0.78);
await page.waitForTimeout(400);
await save(page, 'docs/images/overlay.webp', await page.screenshot());
await page.close();

page = await open('#/storm?seed=3&bullets=50000', { width: 1400, height: 1080 });
await saveCard(page, 'storm');
await page.setViewportSize({ width: 1280, height: 660 });
await page.goto(`${site.address}#/storm?seed=3&bullets=100000&debug`);
await page.waitForTimeout(7000);
await save(page, 'docs/images/storm.webp', await page.screenshot());

await page.close();

page = await open('#/sandbox?seed=3&tall', { width: 744, height: 1230 });
await page.waitForFunction(() => window.bulwark.game.tick > 300);
await saveCard(page, 'sandbox', 1);

await page.close();

await takeSiegePictures(browser, site.address);
await takeDiggersPictures(browser, site.address);

await browser.close();
site.server.close();
