import { classic } from '../../lib/src/games/index.js';
import { startGame } from '../../lib/src/index.js';
import {
  boardQuery,
  button,
  choose,
  expect,
  fingers,
  hash,
  open,
  PHONE,
  pointIn,
  press,
  RENDERERS,
  reload,
  runFrames,
  screenPixels,
  state,
  TURNS,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

const EMPTY = '. . . .';
const announcement = (page) => page.locator('[aria-live]');

for (const renderer of RENDERERS) {
  test(`${renderer}: forty quick keys make forty moves, and the tiles are drawn`, async ({ page }) => {
    await open(page, `classic?seed=7&size=8&renderer=${renderer}`);
    const headless = startGame(classic, { seed: 7, size: 8 });
    for (let i = 0; i < 40; i++) headless.step({ move: ['left', 'down', 'right', 'up'][i % 4] });
    await Promise.all(Array.from({ length: 40 }, (_, i) => page.keyboard.press(['a', 'ArrowDown', 'd', 'w'][i % 4])));
    expect([await tick(page), await hash(page)]).toEqual([40, headless.hash()]);
    await expect(async () => {
      const { width, at } = await screenPixels(page);
      const filled = headless
        .describe()
        .board.map((line, row) =>
          line.map((_, col) => at(((col + 0.5) * width) / 8, ((row + 0.22) * width) / 8) !== 0xe6dfce),
        );
      expect(filled).toEqual(headless.describe().board.map((line) => line.map(Boolean)));
    }).toPass();
  });
}

test('classic is won, continued and lost by keyboard alone, and undo takes back the fatal move', async ({ page }) => {
  await open(page, `classic?seed=1&${boardQuery('1024 1024 8', '16 32 64', '128 4 4')}`);
  await press(page, 'ArrowLeft');
  await expect(page.getByText('You Win!')).toBeVisible();
  await press(page, 'Space');
  await expect(page.getByText('You Win!')).toHaveCount(0);
  for (let i = 0; (await state(page)).phase === 'playing'; i++) await press(page, TURNS[i % 4]);
  await expect(page.getByText('Game Over!')).toBeVisible();
  const lost = await hash(page);
  await press(page, 'u');
  expect((await state(page)).phase).toBe('playing');
  await expect(page.locator('dd').first()).toContainText('with help');
  await press(page, 'r');
  expect(await hash(page)).toBe(lost);
});

test('gravity is won and lost by keyboard alone', async ({ page }) => {
  await open(page, `gravity?seed=1&${boardQuery(EMPTY, EMPTY, '. . 1024 .', '2 . 1024 .')}`);
  await press(page, 'Shift+ArrowRight', 'l', 'Shift+ArrowUp');
  expect((await state(page)).selected).toEqual([2, 2]);
  await press(page, 'ArrowDown');
  await expect(page.getByText('You Win!')).toBeVisible();
  await open(page, `gravity?seed=1&${boardQuery('16 32 64 128', '32 64 128 256', '512 16 32 64', '4 4 256 512')}`);
  await press(page, 'j', 'ArrowRight');
  await expect(page.getByText('Game Over!')).toBeVisible();
});

test('shortcuts and key layouts: position counts, and Ctrl, Alt and Meta are left alone', async ({ page }) => {
  await open(page, `classic?seed=1&${boardQuery('. . .', '. 2 .', '. . .')}`);
  const prevented = await page.evaluate(() =>
    [{ ctrlKey: true }, { altKey: true }, { metaKey: true }, {}].map(
      (held) =>
        !document.body.dispatchEvent(
          new KeyboardEvent('keydown', { code: 'KeyA', key: 'ф', bubbles: true, cancelable: true, ...held }),
        ),
    ),
  );
  expect([prevented, await tick(page)]).toEqual([[false, false, false, true], 1]);
});

test('a restart is undone, also after a reload; with undo off it asks first', async ({ page }) => {
  await open(page, 'classic');
  await press(page, ...TURNS);
  const before = await hash(page);
  await button(page, 'Restart').click();
  await button(page, 'Restart').click();
  await reload(page);
  expect(await tick(page)).toBe(0);
  await button(page, 'Undo').click();
  await expect.poll(() => hash(page)).toBe(before);

  await page.goto('./#/settings');
  await page.getByLabel('Undo').selectOption('Off');
  await open(page, 'classic');
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Restart').click();
  await button(page, 'Cancel').click();
  await press(page, 'u');
  expect(await hash(page)).toBe(before);
});

test('each size has its own game and best score', async ({ page }) => {
  await open(page, 'classic');
  for (let i = 0; (await state(page)).score === 0; i++) await press(page, TURNS[i % 4]);
  const { score } = await state(page);
  await choose(page, 'Size 4 × 4');
  await page.getByRole('link', { name: '6 × 6' }).click();
  await expect(page.getByRole('row')).toHaveCount(7);
  await expect(page.locator('dd')).toHaveText(['0', '0']);
  await page.goBack();
  await expect(page.locator('dd')).toHaveText([`${score}`, `${score}`]);
});

test('a screen reader reads the board, and hears each move and refusal once', async ({ page }) => {
  await open(page, `classic?seed=1&${boardQuery('2 2 .', '. . .', '. . .')}`);
  await expect(page.getByRole('row', { name: 'Row 1 2 2 empty' })).toHaveCount(1);
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) =>
      heard.push(...changes.map(({ addedNodes }) => addedNodes[0].textContent)),
    ).observe(document.querySelector('[aria-live]'), { childList: true });
  });
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowLeft');
  expect(await page.evaluate(() => heard)).toEqual([
    'Nothing can move up.',
    'Nothing can move up.',
    expect.stringMatching(/^Moved left\. Made 4\. Score 4\. New [24] at row \d, column \d\.$/),
  ]);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`gravity with motion "${reducedMotion}": the shade, a refusal, and a fall`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await takeOverFrames(page);
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, '8 . . .', '2 . . .', '4 . . .')}`);
    /** The places of the selected tile over the next half second. */
    const trail = () =>
      page.evaluate(() =>
        Array.from({ length: 30 }, () => {
          runFrames(1);
          const { x, y } = bulwark.player.stage.root.children[0].children[1];
          return { x, y };
        }),
      );
    const distinct = (places, axis) => new Set(places.map((place) => place[axis])).size;
    const fill = async () => {
      await runFrames(page, 1);
      const { width, at } = await screenPixels(page);
      return at(width * 0.07, width * 0.37);
    };
    const plain = await fill();
    await page.mouse.click(...(await pointIn(page.locator('canvas'), 0.15, 0.4)));
    expect([plain, await fill()]).toEqual([0xff9440, 0xb98963]);
    await press(page, 'ArrowLeft');
    const refused = await trail();
    await expect(page.locator('.board-strip')).toContainText('cannot move left');
    await expect(page.locator('.board-marker')).toBeVisible();
    await press(page, 'ArrowRight');
    const fallen = await trail();
    const moves = reducedMotion !== 'reduce';
    expect([distinct(refused, 'x') > 5, distinct(refused, 'y'), distinct(fallen, 'y') > 5]).toEqual([moves, 1, moves]);
  });
}

test('no frame is requested in three idle seconds', async ({ context }) => {
  await context.addInitScript(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { requests: 0, answers: 0 });
    window.requestAnimationFrame = (callback) => ++window.requests && request((ms) => ++window.answers && callback(ms));
    const cancel = cancelAnimationFrame;
    window.cancelAnimationFrame = (id) => id && ++window.answers && cancel(id);
  });
  const idle = async (route) => {
    const page = await context.newPage();
    await open(page, route);
    if (route.includes('debug')) await expect(page.getByRole('region', { name: 'Debug overlay' })).toBeVisible();
    await press(page, 'j', ...TURNS);
    const count = () => page.evaluate(() => requests);
    await expect.poll(() => page.evaluate(() => requests - answers)).toBe(0);
    const before = await count();
    await page.waitForTimeout(3000);
    return [before > 0, (await count()) - before];
  };
  const routes = ['classic?renderer=webgl', 'gravity?renderer=canvas', 'classic?size=5&debug'];
  expect(await Promise.all(routes.map(idle))).toEqual(routes.map(() => [true, 0]));
});

for (const game of ['classic', 'gravity']) {
  test(`${game}: a hint starts the worker and marks the score, and autoplay stops when told`, async ({ page }) => {
    await open(page, `${game}?seed=3`);
    expect(page.workers()).toHaveLength(0);
    await press(page, 'h');
    await expect(announcement(page)).toContainText('Hint: move');
    expect([page.workers().length, await tick(page)]).toEqual([1, 0]);
    await expect(page.locator('dd').first()).toContainText('with help');
    await choose(page, 'Autoplay');
    await page.waitForFunction(() => bulwark.game.describe().moves >= 3);
    const expectStill = async () => {
      const stopped = await tick(page);
      await page.waitForTimeout(500);
      expect(await tick(page)).toBe(stopped);
    };
    await press(page, 'Escape');
    await expectStill();
    await choose(page, 'Autoplay');
    await button(page, 'Menu').click();
    await expectStill();
    await page.getByRole('button', { name: 'Autoplay', pressed: true }).click();
    await expectStill();
  });
}

test('autoplay stops behind a dialog', async ({ page }) => {
  await open(page, 'classic?seed=3');
  await choose(page, 'Autoplay');
  await page.waitForFunction(() => bulwark.game.tick >= 2);
  await choose(page, 'Replay');
  await expect(page.getByRole('dialog')).toBeVisible();
  const opened = await tick(page);
  await expect(page.locator('[data-icon=autoplay]')).toHaveAttribute('aria-pressed', 'false');
  expect(await tick(page)).toBe(opened);
});

test('a mouse drag moves the tiles', async ({ page }) => {
  await open(page, `classic?seed=1&${boardQuery('. . .', '. 8 .', '. . .')}`);
  await page.mouse.move(40, 600);
  await page.mouse.down();
  await page.mouse.move(200, 610, { steps: 5 });
  await page.mouse.up();
  expect([(await state(page)).board[1][2], await tick(page)]).toEqual([8, 1]);
});

test.describe('by touch', () => {
  test.use(PHONE);
  const swipe = async (page, [x, y], dx, dy) => {
    const touch = await fingers(page);
    await touch('Start', [x, y]);
    for (const part of [0.3, 0.6, 1]) await touch('Move', [x + dx * part, y + dy * part]);
    await touch('End');
  };

  test('classic takes a swipe below the board, and the page stays still', async ({ page }) => {
    await open(page, `classic?seed=1&${boardQuery('. . .', '. 8 .', '. . .')}`);
    await swipe(page, await pointIn(page.locator('.board-strip')), 0, -90);
    await expect.poll(() => tick(page)).toBe(1);
    expect([(await state(page)).board[0][1], await page.evaluate(() => scrollY)]).toEqual([8, 0]);
  });

  test('gravity takes a dragged tile, and a tap and then a swipe', async ({ page }) => {
    await open(page, `gravity?seed=1&${boardQuery(EMPTY, EMPTY, EMPTY, '8 8 . 32')}`);
    await swipe(page, await pointIn(page.locator('canvas'), 0.12, 0.87), 80, 0);
    await page.touchscreen.tap(...(await pointIn(page.locator('canvas'), 0.87, 0.87)));
    await swipe(page, await pointIn(page.locator('.board-strip')), -90, 0);
    await expect.poll(() => state(page)).toMatchObject({ score: 16, moves: 2, selected: [3, 2] });
  });
});
