import { button, choose, expect, open, PHONE, pointIn, press, screenPixels, state, test } from './site.ts';

const count = async (page, material) => (await state(page)).counts[material];
const field = (page) => page.locator('canvas').first();

test('the mouse and the keys pour, build and dig, and what they make is shown under them', async ({ page }) => {
  await open(page, 'sandbox?scene=empty');
  await button(page, 'Steel').click();
  await page.mouse.click(...(await pointIn(field(page), 0.25, 0.75)));
  await expect.poll(() => page.evaluate(() => bulwark.game.world.terrain.materialAt(192, 288))).toBe('steel');
  const { width, height } = await field(page).boundingBox();
  const redAt = async () => (await screenPixels(page)).at(Math.round(width / 4), Math.round(0.75 * height)) >> 16;
  await expect.poll(redAt).toBeGreaterThan(0x90);
  await press(page, 's');
  await page.mouse.click(...(await pointIn(field(page), 0.25, 0.75)), { button: 'right' });
  await expect.poll(() => count(page, 'steel')).toBe(0);

  await press(page, '4');
  await expect(button(page, 'Water')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.down(key);
  await page.waitForFunction(() => bulwark.game.rules.input.read(bulwark.game.world).x > 260);
  expect(await count(page, 'water')).toBeGreaterThan(500);
});

test('its scenes are in its address, and it and Storm lead to each other', async ({ page }) => {
  await open(page, 'storm?bullets=10');
  await choose(page, 'Sandbox');
  await button(page, 'Avalanche').click();
  await expect(page).toHaveURL(/#\/sandbox\?scene=avalanche$/);
  expect(await count(page, 'water')).toBeGreaterThan(250_000);
  await choose(page, 'Storm');
  await expect(page).toHaveTitle(/Storm/);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the box is tall, a finger blasts, and the palette’s targets are 44 pixels either way up', async ({ page }) => {
    await open(page, 'sandbox');
    expect((await field(page).boundingBox()).height).toBeGreaterThan(500);
    const earth = await count(page, 'earth');
    await button(page, 'Blast').tap();
    await page.touchscreen.tap(...(await pointIn(field(page), 0.1, 0.77)));
    await expect.poll(() => count(page, 'earth')).toBeLessThan(earth - 300);
    for (const viewport of [PHONE.viewport, { width: 667, height: 264 }]) {
      await page.setViewportSize(viewport);
      const fits = (buttons) =>
        buttons.filter((each) => {
          const { width, height, right, bottom } = each.getBoundingClientRect();
          return Math.min(width, height) >= 44 && right <= innerWidth && bottom <= innerHeight;
        }).length;
      await expect.poll(() => page.locator('.sandbox-palette button').evaluateAll(fits)).toBe(12);
    }
  });
});
