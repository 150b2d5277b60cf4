// What a designer would check, as far as boxes and pixels can tell.
import {
  boardQuery,
  button,
  choose,
  dropFile,
  expect,
  notices,
  open,
  PHONE,
  press,
  screenPixels,
  test,
} from './site.ts';

const SIZES = [
  [1366, 700],
  [1920, 1080],
  [390, 740],
  [667, 264],
];

/** Names what is too small to touch, spills out of its button, leaves the window, or lies on something else. */
const faultsIn = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => ({
          element,
          name: element.textContent || element.tagName,
          box: element.getBoundingClientRect(),
        }));
    const controls = shown('.game :is(.button, button, select, input, .game-pad):not(.bulwark-notices *)');
    const all = [
      ...controls,
      ...shown('.game :is(canvas:not(.bulwark-layers), .game-notices:has(p), .bulwark-paused, .verdict strong)'),
    ];
    const meets = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isOutside = ({ left, top, right, bottom }) =>
      Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    const named = (fault, list) => list.map(({ name }) => `${fault}: ${name}`);
    return [
      ...named(
        'small',
        controls.filter(({ box }) => Math.min(box.width, box.height) < 43.9),
      ),
      ...named(
        'spills',
        shown('button, .button').filter(({ element }) => element.scrollWidth > element.clientWidth),
      ),
      ...named(
        'outside',
        all.filter(({ box }) => isOutside(box)),
      ),
      ...named(
        'covered',
        all.filter((one) => all.some((other) => other !== one && meets(one.box, other.box))),
      ),
    ];
  });

const SCENES = {
  'a won 2048': [`classic?${boardQuery('1024 1024 .', '. . .', '. . .')}`, 'ArrowLeft'],
  Gravity: ['gravity?easy', '1'],
  'a paused Invaders': ['invaders?range', 'p'],
  'a paused Storm': ['storm?bullets=10', 'p'],
};

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce' });
  for (const [name, [route, key]] of Object.entries(SCENES)) {
    test(`${name}: the field uses its room, and nothing is small, spilt or covered, with a notice or the overlay`, async ({
      page,
    }) => {
      await open(page, route);
      await press(page, key);
      for (const [extra, leastShare] of [
        ['nothing', 0.78],
        ['a notice', 0.6],
        ['the overlay', name.includes('won') ? 0.55 : 0.72],
      ]) {
        if (extra === 'the overlay') {
          await notices(page).evaluateAll((all) => all.map((notice) => notice.remove()));
          await press(page, 'F3');
          await page.getByRole('region', { name: 'Debug overlay' }).waitFor();
        }
        for (const [width, height] of SIZES) {
          const where = `${width}x${height} with ${extra}`;
          await page.setViewportSize({ width, height });
          if (extra === 'a notice') {
            await dropFile(page, 'no replay');
            await notices(page).waitFor();
          }
          await expect.poll(() => faultsIn(page), { message: where }).toEqual([]);
          // The stage follows a new size a frame later.
          const share = () =>
            page
              .locator('canvas')
              .first()
              .boundingBox()
              .then((field) => Math.max(field.width / width, field.height / height));
          await expect.poll(share, { message: where }).toBeGreaterThan(leastShare);
        }
      }
    });
  }
});

test('Invaders and Storm are in a dark room, and Gravity’s board is a well', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  for (const game of ['invaders', 'storm?bullets=10']) {
    await open(page, game);
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(7, 8, 15)');
    await expect(page.locator('h1')).toHaveCSS('color', 'rgb(241, 243, 250)');
  }
  await open(page, `gravity?${boardQuery('. . . .', '. . . .', '. . . .', '2 2 . .')}`);
  const { width, at } = await screenPixels(page);
  const depths = [0.15, 0.52, 0.9].map((down) => at(0.8 * width, down * width) & 0xff);
  expect(depths).toEqual(depths.toSorted((a, b) => b - a));
  expect(depths[0] - depths[2]).toBeGreaterThan(60);
});

test('a dialog’s title keeps clear of its buttons', async ({ page }) => {
  await open(page, 'classic');
  await choose(page, 'Replay');
  const [title, first] = await Promise.all(
    [page.getByRole('heading', { name: 'Replay' }), button(page, 'Save as file')].map((each) => each.boundingBox()),
  );
  expect(first.y - title.y - title.height).toBeGreaterThan(12);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the overlay’s graph has the screen’s pixels', async ({ page }) => {
    await open(page, 'classic?debug');
    const graph = page.locator('.bulwark-graph');
    await expect
      .poll(() =>
        graph.evaluate(({ width, height, clientWidth, clientHeight }) => [width / clientWidth, height / clientHeight]),
      )
      .toEqual([2, 2]);
  });

  test('titles and modes are whole on a narrow screen, in a bar that stays slim', async ({ page }) => {
    for (const route of ['classic', 'gravity', `gravity?${boardQuery(...Array(3).fill('. . . .'), '2 2 . .')}`]) {
      await open(page, route);
      for (const width of [320, 360, 390]) {
        await page.setViewportSize({ width, height: 640 });
        const name = page.locator(route.includes('board') ? '.game-variant' : 'h1');
        const cutPx = await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
        const { height } = await page.locator('.game-bar').boundingBox();
        expect([cutPx, height < 52], `${route} at ${width}`).toEqual([0, true]);
      }
    }
  });

  test('the benchmark’s choices are shown whole', async ({ page }) => {
    await page.goto('./#/bench');
    await page.getByLabel('Renderer').waitFor();
    const clipped = await page.locator('select').evaluateAll(
      (selects) =>
        selects.filter((select) => {
          const given = select.offsetWidth;
          Object.assign(select.style, { width: 'max-content', maxWidth: 'none' });
          return select.offsetWidth > given;
        }).length,
    );
    expect(clipped).toBe(0);
  });

  test('Back and a reload return to where the page was scrolled', async ({ page }) => {
    await page.goto('./#/instructions');
    await page.getByRole('link', { name: 'Play Invaders' }).scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    expect(top).toBeGreaterThan(1000);
    await page.getByRole('link', { name: 'Play Invaders' }).click();
    await page.waitForFunction(() => window.bulwark);
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
    await page.reload();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
  });
});
