import { button, choose, expect, open, PHONE, pointIn, press, reload, screenPixels, state, test } from './site.ts';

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

test('a dragged rope hangs a barrel, which is shown at its end', async ({ page }) => {
  await open(page, 'sandbox?scene=empty');
  await button(page, 'Rope').click();
  await page.mouse.move(...(await pointIn(field(page), 0.5, 0.1)));
  await page.mouse.down();
  await page.waitForFunction(() => bulwark.game.world.props.knots[0].isHeld);
  await page.mouse.move(...(await pointIn(field(page), 0.5, 0.5)));
  await page.waitForFunction(() => bulwark.game.world.strokes[0].y > 180);
  await page.mouse.up();
  const { width, height } = await field(page).boundingBox();
  const redAt = async (down) => (await screenPixels(page)).at(Math.round(width / 2), Math.round(down * height)) >> 16;
  await page.mouse.move(...(await pointIn(field(page), 0.1, 0.1)));
  await expect.poll(() => redAt(0.512)).toBeGreaterThan(0x80);
  expect(await redAt(0.6)).toBeLessThan(0x60);
});

test('its scenes are in its address, and it and Storm lead to each other', async ({ page }) => {
  await open(page, 'storm?bullets=10');
  await choose(page, 'Sandbox');
  await button(page, 'Avalanche').click();
  await expect(page).toHaveURL(/#\/sandbox\?scene=avalanche$/);
  await expect(button(page, 'Avalanche')).toHaveAttribute('aria-pressed', 'true');
  expect(await count(page, 'water')).toBeGreaterThan(250_000);
  await choose(page, 'Storm');
  await expect(page).toHaveTitle(/Storm/);
});

test('what is built is there after Help, Settings, the avalanche and a reload, and a restart asks and keeps it', async ({
  page,
}) => {
  await open(page, 'sandbox?scene=empty');
  await button(page, 'Steel').click();
  await page.mouse.click(...(await pointIn(field(page), 0.25, 0.75)));
  await expect.poll(() => count(page, 'steel')).toBeGreaterThan(0);
  const steel = await count(page, 'steel');
  const expectWork = () =>
    page.waitForFunction((pixels) => window.bulwark?.game.describe().counts.steel === pixels, steel, { polling: 100 });
  await choose(page, 'Help');
  await expect(page.getByRole('heading', { name: 'Sandbox' })).toBeFocused();
  await page.getByRole('link', { name: 'Play Sandbox' }).click();
  await expectWork();
  await choose(page, 'Settings');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Sandbox.*Continue/ }).click();
  await expectWork();
  for (const isPressed of ['true', 'false']) {
    await button(page, 'Avalanche').click();
    await expect(button(page, 'Avalanche')).toHaveAttribute('aria-pressed', isPressed);
  }
  await expectWork();
  await reload(page);
  await expectWork();
  await button(page, 'Restart').click();
  await button(page, 'Start a new game').click();
  expect(await count(page, 'steel')).toBe(0);
  await choose(page, 'Saved games');
  await page.getByRole('listitem', { name: 'Sandbox, Empty box' }).getByRole('link', { name: 'Open' }).click();
  await expectWork();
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
          each.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          const { width, height, right, bottom } = each.getBoundingClientRect();
          return Math.min(width, height) >= 44 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
        }).length;
      const buttons = page.locator('.sandbox-palette button');
      await expect.poll(() => buttons.evaluateAll(fits)).toBe(await buttons.count());
    }
  });
});
