import { readFileSync } from 'node:fs';
import {
  boardQuery,
  button,
  choose,
  expect,
  GAMES,
  hash,
  notices,
  open,
  pointIn,
  press,
  ready,
  state,
  TURNS,
  test,
} from './site.ts';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

test('the welcome page leads to every page, and back and forward work', async ({ page, baseURL }) => {
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  await page.goto('./');
  await page.getByRole('link', { name: "Let's play!" }).click();
  await expect(page).toHaveURL(/#\/gravity$/);
  await choose(page, 'Easy mode');
  await page.waitForFunction(() => window.bulwark?.game.options.easy);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Game Instructions' }).click();
  await expect(page.getByText('a slide adds one for good')).toBeVisible();
  await expect
    .poll(() => page.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth)))
    .toEqual(GAMES.map((game) => (['diggers', 'siege'].includes(game) ? 1200 : 480)));
  await page.goBack();
  await expect(page.getByRole('link', { name: "Let's play!" })).toHaveAttribute('href', '#/gravity?easy=true');
  await page.goForward();
  await expect(page).toHaveTitle(/Instructions/);
  expect([...hosts]).toEqual([new URL(baseURL).host]);
});

test('an unknown page or a bad option gets a plain message and a way on', async ({ page }) => {
  const cases = [
    ['<b>nowhere', /no page called/],
    ['constructor', /no page called/],
    ['classic?size=9', /"size".*3 to 8/],
    ['classic?colour=<i>', /no option "colour"/],
    ['gravity?renderer=vulkan', /"renderer"/],
    ['storm?bullets=1e9', /"bullets"/],
  ];
  for (const [route, message] of cases) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await page.getByRole('link', { name: 'Play Storm' }).click();
  await ready(page);
});

test('Storm: the slider starts a new storm, and the pointer carves as a recorded input', async ({ page }) => {
  await open(page, 'storm?bullets=100');
  await page.getByLabel('Projectiles').fill('4');
  expect((await state(page)).bullets).toBe(1000);
  await page.mouse.click(...(await pointIn(page.locator('canvas'))));
  await page.waitForFunction(() =>
    Array.from({ length: bulwark.game.tick }, (_, i) => bulwark.game.log.at(i)).some(Boolean),
  );
  await expect(page).toHaveURL(/bullets=1000$/);
});

test('a chosen theme is there before any of the site has loaded', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByLabel('Theme').selectOption('Dark');
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(14, 17, 32)');
  await expect(page.getByText('could not start')).toBeVisible();
});

test('full screen is offered, and zoom is allowed', async ({ page }) => {
  await open(page, 'classic');
  await choose(page, 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /maximum-scale|user-scalable/);
  await expect(page.locator('.game')).toHaveCSS('touch-action', 'pinch-zoom');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds nothing on any page or dialog: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('./');
    await page.evaluate(AXE);
    // A theme changes nothing but colours, so one of the two needs only the rules about them.
    const rules =
      colorScheme === 'light'
        ? { rules: { 'target-size': { enabled: true } } }
        : { runOnly: ['color-contrast', 'link-in-text-block'] };
    const check = async (where) => {
      const { violations } = await page.evaluate(
        (chosen) => axe.run({ ...chosen, resultTypes: ['violations'] }),
        rules,
      );
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        where,
      ).toEqual([]);
    };
    for (const [route, heading] of [
      ['', 'Bulwark'],
      ['instructions', 'Instructions'],
      ['settings', 'Settings'],
      ['saves', 'Saved games'],
      ['bench', 'Benchmark'],
      ['nowhere', 'not found'],
    ]) {
      await page.goto(`./#/${route}`);
      await expect(page.locator('h1')).toContainText(heading);
      await check(route);
    }
    await open(page, `classic?${boardQuery('1024 1024 .', '. . .', '. . .')}`);
    await press(page, 'ArrowUp');
    await check('a refusal');
    await press(page, 'ArrowLeft');
    await check('a win');
    await choose(page, 'Size 3 × 3');
    await check('the sizes');
    await page.goto('./#/saves');
    await page.getByRole('link', { name: 'Open' }).waitFor();
    await check('a saved game');
    for (const game of GAMES) {
      await open(page, `${game}?debug=${game === 'gravity'}`);
      await check(game);
      await button(page, 'Menu').click();
      await check(`the menu of ${game}`);
      await press(page, 'Escape');
    }
    await choose(page, 'Replay');
    await button(page, 'Open link').waitFor();
    await check('the replay dialog');
    await button(page, 'Open link').click();
    await notices(page).waitFor();
    await check('a notice');
    await page.goto(`./#${readFileSync('tests/fixtures/link-v1.txt', 'utf8').split('#')[1]}`);
    await button(page, 'Close replay').waitFor();
    await check('the viewer');
    await open(page, 'invaders');
    await press(page, 'Space', 'Space');
    await page.waitForFunction(() => bulwark.game.tick > 0);
    for (const name of ['High scores', '2 players']) {
      await choose(page, name);
      await check(name);
      await press(page, 'Escape');
    }
  });
}

const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [683, 325],
  [667, 264],
  [768, 1024],
  [1366, 650],
  [3840, 2160],
];

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'with touch' : 'with a mouse', () => {
    test.use({ hasTouch, isMobile: hasTouch });
    for (const game of hasTouch ? ['invaders'] : GAMES) {
      test(`${game} fits every screen without scrolling, and turning keeps the game`, async ({ page }) => {
        await open(page, game === 'storm' ? 'storm?bullets=10' : game);
        await press(page, 'Space', 'p', 'j', ...TURNS);
        const before = await hash(page);
        for (const [width, height] of SCREENS) {
          await page.setViewportSize({ width, height });
          const faults = () =>
            page.evaluate(() => {
              const boxes = [
                ...document.querySelectorAll(
                  // The buttons of Siege and Diggers float over their fields, and the sandbox's scroll in their palette.
                  '.game:not(.game-siege, .game-diggers) canvas, .board-scores, .siege-figures, .game :is(a, button, select, input):not(.sandbox-palette *), .sandbox-palette, .invaders-pad',
                ),
              ]
                .map((element) => ({
                  name: element.textContent || element.tagName,
                  box: element.getBoundingClientRect(),
                }))
                .filter(({ box }) => box.width > 0);
              const outside = ({ box }) =>
                box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
              const overlap = (a, b) =>
                Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
                Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
              const { scrollWidth, scrollHeight } = document.documentElement;
              const field = document.querySelector('canvas').getBoundingClientRect();
              return [
                ...boxes
                  .filter((one) => outside(one) || boxes.some((other) => other !== one && overlap(one.box, other.box)))
                  .map(({ name }) => name),
                ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['scrolls'] : []),
                ...(field.height < 0.39 * Math.min(innerWidth, innerHeight) ? ['small field'] : []),
              ];
            });
          await expect.poll(faults, { message: `${width}x${height}` }).toEqual([]);
        }
        expect(await hash(page)).toBe(before);
      });
    }
  });
}

test('text pages do not scroll sideways at 320 pixels', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const route of ['', 'instructions', 'settings', 'saves']) {
    await page.goto(`./#/${route}`);
    await expect(page.locator('h1')).toContainText(new RegExp(route.slice(0, 4) || 'Bulwark', 'i'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test('every picker in the settings is wide enough for its longest choice', async ({ page }) => {
  await page.goto('./#/settings');
  const pickers = page.locator('.field select');
  await expect(pickers.first()).toBeVisible();
  const clipped = await pickers.evaluateAll((selects) =>
    selects.flatMap((select) => {
      const given = select.offsetWidth;
      select.style.width = 'max-content';
      return select.offsetWidth > given ? [select.textContent] : [];
    }),
  );
  expect(clipped).toEqual([]);
});
