import { siege } from '../../lib/src/games/index.js';
import { openReplay } from '../../lib/src/index.js';
import {
  button,
  choose,
  download,
  expect,
  fingers,
  hash,
  open,
  openPaintingLess,
  PHONE,
  press,
  RENDERERS,
  reload,
  runFrames,
  screenPixels,
  state,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

const [LEFT, RIGHT, GROUND] = [944, 1104, 484];
const lesson = (page) => page.locator('.siege-lesson');
const values = async (page) => (await state(page)).tiles.map(({ value }) => value).sort((a, b) => b - a);
const given = (...tiles) => `tiles=${JSON.stringify(tiles)}`;

/** Where a point of the world is in the page. */
const pointAt = (page, x, y) =>
  page.evaluate(
    (point) => {
      const { camera, canvas, width } = bulwark.player.stage;
      const box = canvas.getBoundingClientRect();
      const { x, y } = camera.toScreen(...point);
      return [box.left + (x * box.width) / width, box.top + (y * box.width) / width];
    },
    [x, y],
  );

/** Runs frames until a condition on the game's state holds. */
const runUntil = (page, condition) =>
  page.evaluate(`for (let n = 0, s = bulwark.game.describe(); !(${condition}); s = bulwark.game.describe()) {
    if (n++ > 1500) throw new Error('Never: ${condition}');
    runFrames(1, 1000 / 15);
  }`);

/** Each device can drop a tile at an x, carry one from a point to an x, and raise a shield. */
async function playFirstWave(page, { drop, carry, shield }) {
  const dropAt = async (x) => {
    await runUntil(page, 's.next.length > 0');
    await drop(x);
    await runFrames(page, 70);
  };
  await runFrames(page, 18);
  await expect(lesson(page)).toContainText('to drop a turret');
  await dropAt(RIGHT);
  await expect(lesson(page)).toContainText('merge');
  await dropAt(RIGHT);
  expect(await values(page)).toEqual([4]);
  await dropAt(LEFT);
  await expect(lesson(page)).toContainText('Two tiles are equal');
  await carry(LEFT, GROUND, RIGHT);
  await runFrames(page, 50);
  expect(await values(page)).toEqual([8]);
  // The opening goes on 4, 2, 2.
  await dropAt(RIGHT);
  await dropAt(RIGHT);
  await runUntil(page, 's.next.length > 0');
  await expect(lesson(page)).toContainText('to make a chain');
  await dropAt(RIGHT);
  expect(await values(page)).toEqual([16]);
  await runUntil(page, 's.breath === 0');
  await runFrames(page, 18);
  await expect(lesson(page)).toContainText(/shield/i);
  await shield();
  await runFrames(page, 18);
  expect((await state(page)).tools.shield).toBeGreaterThan(0);
  await runUntil(page, 's.wave === 2');
  await runFrames(page, 18);
  await expect(page.locator('.siege-news')).toContainText(
    /^Wave 2 from the (left|right): a fleet and armoured crawlers\.$/,
  );
  await expect(page.locator('.siege-figures')).toContainText(`Score${(await state(page)).score}`);
}

test.beforeEach(({ page }) => takeOverFrames(page));

test('the first wave by mouse; it resumes after a reload, and its replay verifies in Node', async ({ page }) => {
  await openPaintingLess(page, 'siege?seed=1');
  await runFrames(page, 5);
  expect([await page.evaluate('bulwark.player.mode'), await tick(page)]).toEqual(['demo', 0]);
  // The second click falls on the field, and drops nothing.
  await button(page, 'Play').dblclick();
  await runFrames(page, 3);
  expect(await values(page)).toEqual([]);
  const drop = async (x) => page.mouse.click(...(await pointAt(page, x, GROUND)));
  await playFirstWave(page, {
    drop,
    async carry(x, y, toX) {
      await page.mouse.move(...(await pointAt(page, x, y)));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(page, toX - 9, 400)), { steps: 3 });
      await runFrames(page, 10);
      await page.mouse.up();
    },
    shield: () =>
      button(page, 'Shield')
        .click()
        .then(() => drop(RIGHT)),
  });
  const before = await hash(page);
  await reload(page);
  expect([await hash(page), await page.evaluate('bulwark.player.paused')]).toEqual([before, true]);
  await choose(page, 'Replay');
  expect(openReplay(siege, await download(page, 'Save as file')).hash()).toBe(before);
});

test('the first wave by keys', async ({ page }) => {
  await openPaintingLess(page, 'siege?seed=1');
  // A mouse that is left lying on the field does not make the lessons its own.
  await page.mouse.move(100, 500, { steps: 2 });
  await press(page, 'ArrowLeft');
  await expect(page.getByRole('link', { name: 'Seed of the day' })).toHaveAttribute(
    'href',
    /seed=20\d{6}&difficulty=easy$/,
  );
  await press(page, 'Space');
  expect(await page.evaluate('bulwark.game.options.difficulty')).toBe('easy');
  await runFrames(page, 2);
  await expect(lesson(page)).toContainText('press Space');
  await playFirstWave(page, {
    // The cursor starts right of the core, and stays on the tile that it last dropped or carried.
    async drop(x) {
      if (x === LEFT) {
        await page.keyboard.down('ArrowLeft');
        await runFrames(page, 22);
        await page.keyboard.up('ArrowLeft');
      }
      await press(page, 'Space');
    },
    async carry() {
      await press(page, 'Enter');
      await runFrames(page, 3);
      await press(page, 'e');
      await runFrames(page, 3);
      await press(page, 'Enter');
    },
    shield: () => press(page, '1', 'Space'),
  });
  // Dig takes the cursor to the ring on the crag.
  await runUntil(page, 'document.querySelector(".siege-lesson").textContent.endsWith("Press 3 for Dig.")');
  await press(page, '3');
  await runUntil(page, 'document.querySelector(".siege-lesson").textContent.startsWith("Now!")');
  await runFrames(page, 70);
  await press(page, 'Space');
  await runFrames(page, 60);
  expect(await page.evaluate('bulwark.game.world.foes.crawler.count')).toBe(0);
});

test('a gamepad starts, drops, carries, uses a tool and calls the wave', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  const [A, X, Y, LB, RB, LT, START] = [0, 2, 3, 4, 5, 6, 9];
  const tap = (...indexes) =>
    page.evaluate((list) => {
      for (const [index, pressed] of list.flatMap((each) => [
        [each, true],
        [each, false],
      ])) {
        pad.buttons[index].pressed = pressed;
        runFrames(3);
      }
    }, indexes);
  await openPaintingLess(page, `siege?seed=1&${given([8, 900], [8, 1200])}`);
  await runFrames(page, 2);
  await tap(A, START);
  // During a pause a timer reads the pad, and not the frames. The press that resumes drops nothing.
  await page.waitForTimeout(150);
  await page.evaluate('pad.buttons[0].pressed = true');
  await page.waitForFunction(() => !bulwark.player.paused, null, { polling: 20 });
  await tap(A, LB, X, RB, X);
  await runFrames(page, 50);
  expect((await state(page)).tiles).toMatchObject([{ value: 16, x: 1200 }]);
  await page.evaluate(() => pad.axes.fill(-1, 0, 1) && runFrames(15) === pad.axes.fill(0));
  await tap(A, Y, Y, A, LT);
  const { tiles, tools, breath } = await state(page);
  expect([tiles.length, tiles[0].x < 1170, tools.sand > 0, tools.shield, breath]).toEqual([2, true, true, 0, 0]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first wave by touch', async ({ page }) => {
    await openPaintingLess(page, 'siege?seed=1');
    await button(page, 'Play').tap();
    const touch = await fingers(page);
    const drop = async (x) => page.touchscreen.tap(...(await pointAt(page, x, GROUND)));
    await playFirstWave(page, {
      drop,
      async carry(x, y, toX) {
        await touch('Start', await pointAt(page, x, y));
        for (const place of [x + 30, toX]) await touch('Move', await pointAt(page, place, 470));
        await page.waitForFunction(() => runFrames(1) ?? bulwark.game.world.hand.tile, null, { polling: 20 });
        await touch('End');
      },
      shield: () =>
        button(page, 'Shield')
          .tap()
          .then(() => drop(RIGHT)),
    });
  });

  test('a pinch zooms wherever it starts, and neither it nor a pan moves a tile, spends a tool or ends a pause', async ({
    page,
  }) => {
    await openPaintingLess(page, `siege?seed=1&${given([8, RIGHT])}`);
    await button(page, 'Play').tap();
    const touch = await fingers(page);
    const view = () => page.evaluate(() => ['x', 'zoom'].map((name) => bulwark.player.stage.camera[name]));
    const changes = async (...steps) => {
      const before = await view();
      for (const [type, ...points] of [...steps, ['End']]) {
        await touch(type, ...points);
        await runFrames(page, 3);
      }
      return (await view()).map((value, i) => Math.sign(value - before[i]));
    };
    /** Its first finger has moved a little by the time that the second lands. */
    const pinch = ([x, y]) =>
      changes(
        ['Start', [x, y]],
        ['Move', [x - 20, y]],
        ['Start', [x - 20, y], [x - 20, y - 150]],
        ['Move', [x - 20, y], [x - 20, y - 170]],
      );
    const pan = () => changes(['Start', [200, 420]], ['Move', [170, 420]]);
    await runFrames(page, 2);
    expect((await pinch(await pointAt(page, RIGHT, GROUND)))[1]).toBe(1);
    await button(page, 'Sand').tap();
    expect([(await pinch([100, 450]))[1], await pan()]).toEqual([1, [1, 0]]);
    await expect(button(page, 'Sand')).toHaveAttribute('aria-pressed', 'true');
    expect(await state(page)).toMatchObject({ tiles: [{ value: 8, x: RIGHT }], tools: { sand: 0 } });
    await page.evaluate('bulwark.player.setPaused(true)');
    expect([await pan(), (await pinch([100, 550]))[1], await page.evaluate('bulwark.player.paused')]).toEqual([
      [1, 0],
      1,
      true,
    ]);
    await page.touchscreen.tap(200, 420);
    await runFrames(page, 3);
    expect([await page.evaluate('bulwark.player.paused'), await values(page)]).toEqual([false, [8]]);
  });

  test('either way up, a tile is large enough to read, a near miss grabs it, and a drag of the sky drops nothing', async ({
    page,
  }) => {
    await open(page, `siege?seed=1&${given([1024, RIGHT])}`);
    await button(page, 'Play').tap();
    const touch = await fingers(page);
    for (const [width, height] of [
      [320, 568],
      [740, 340],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(
        (px) => runFrames(1) ?? Math.abs(bulwark.player.stage.canvas.clientWidth - px) < 60,
        width,
        { polling: 20 },
      );
      await runFrames(page, 40);
      const [{ x, y }] = (await state(page)).tiles;
      const [[left, top], [right]] = [await pointAt(page, x - 16, y), await pointAt(page, x + 16, y)];
      expect(right - left).toBeGreaterThanOrEqual(25);
      const beside = [(left + right) / 2 + 21, top];
      expect(await page.evaluate((point) => document.elementFromPoint(...point).tagName, beside)).toBe('CANVAS');
      await touch('Start', beside);
      await touch('Move', [beside[0], top - 40]);
      await page.waitForFunction(() => runFrames(1) ?? bulwark.game.world.hand.tile, null, { polling: 20 });
      await touch('End');
    }
    await touch('Start', [300, 120]);
    await touch('Move', [200, 120]);
    await touch('End');
    await runFrames(page, 3);
    expect([await values(page), await page.evaluate('bulwark.player.stage.camera.x > 1100')]).toEqual([[1024], true]);
  });
});

test('a won game has its show and can go on, and a lost one enters the table and starts again', async ({ page }) => {
  await openPaintingLess(page, `siege?seed=1&${given([1024, LEFT], [1024, RIGHT])}`);
  await press(page, 'Space', 'q', 'Enter', 'e', 'Enter');
  await runUntil(page, 's.phase === "won"');
  // Someone who is still hammering keys sees the show.
  await press(page, 'Enter', 'Space');
  await expect(page.getByText('You made 2048!')).toBeHidden();
  await runUntil(page, '!bulwark.player.hasClock');
  await expect(page.getByText('You made 2048!')).toBeVisible();
  await press(page, 'Enter');
  await expect(page.getByText('Give up this game?')).toBeVisible();
  await press(page, 'Escape', 'Space');
  await runFrames(page, 5);
  expect(await state(page)).toMatchObject({ phase: 'playing', tiles: [{ value: 2048 }] });
  await expect(page.getByText('You made 2048!')).toBeHidden();

  await openPaintingLess(page, 'siege?difficulty=hard');
  await press(page, 'Space', 'n');
  await runFrames(page, 2);
  await page.evaluate(() => {
    while (bulwark.game.describe().phase === 'playing') bulwark.game.step({ proceed: true });
  });
  await runUntil(page, '!bulwark.player.hasClock');
  const { score, wave } = await state(page);
  await expect(page.locator('.verdict')).toContainText(
    `The core has fallen${score} points, in wave ${wave}. New best score!`,
  );
  await choose(page, 'High scores');
  await expect(page.getByRole('row').last()).toHaveText(`1.${score}Wave ${wave}`);
  await press(page, 'Escape');
  await button(page, 'Try again').click();
  expect([await tick(page), await page.evaluate('bulwark.game.options.difficulty')]).toEqual([0, 'hard']);
});

test('a pause in the middle of a drag puts the tile down, and the release drops nothing', async ({ page }) => {
  await openPaintingLess(page, `siege?seed=1&${given([8, RIGHT])}`);
  await press(page, 'Space');
  await runFrames(page, 2);
  await page.mouse.move(...(await pointAt(page, RIGHT, GROUND)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, 1170, 300)), { steps: 2 });
  await runFrames(page, 10);
  await press(page, 'p', 'p');
  await page.mouse.up();
  await runFrames(page, 60);
  expect((await state(page)).tiles).toMatchObject([{ value: 8, x: 1170, y: GROUND }]);

  // Nor does a tool that is put away while it is aimed, or a click on the tray's next tile.
  await press(page, '3');
  await page.mouse.down();
  await press(page, '3');
  await page.mouse.up();
  await page.locator('.siege-queue').click();
  await runFrames(page, 3);
  expect(await state(page)).toMatchObject({ tiles: [{ value: 8 }], tools: { dig: 0 } });
});

for (const [renderer, reducedMotion] of RENDERERS.map((name, i) => [name, i ? 'reduce' : 'no-preference'])) {
  test(`${renderer}, motion ${reducedMotion}: a hit on the core flashes and shakes only if motion is not reduced`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 640, height: 480 });
    await open(page, `siege?seed=1&renderer=${renderer}&${given([1024, RIGHT])}`);
    await press(page, 'Space');
    const shifts = await page.evaluate(() => {
      const { game, player } = bulwark;
      const isNear = ({ x, y }, i) => Math.abs(x[i] - 1024) < 40 && y[i] > 420;
      const { crawler } = game.world.foes;
      game.step({ move: [game.describe().tiles[0].id, 0] });
      while (!Array.from({ length: crawler.count }).some((_, i) => isNear(crawler, i)))
        game.step({ hold: [game.describe().tiles[0].id, 0, 0] });
      const { health } = game.describe().core;
      const places = new Set();
      for (let after = 0; after < 2; after += +(game.describe().core.health < health)) {
        runFrames(1);
        places.add(player.stage.camera.world.x);
      }
      return places.size;
    });
    const pixels = await screenPixels(page);
    const box = await page.locator('canvas').boundingBox();
    const at = async (x, y) => pointAt(page, x, y).then(([left, top]) => pixels.at(left - box.x, top - box.y));
    const isMoving = reducedMotion !== 'reduce';
    expect([shifts > 1, (await at(1024, 494)) === 0xffffff]).toEqual([isMoving, isMoving]);
    const soil = await Promise.all([1160, 1180, 1200, 1220, 1240].map((x) => at(x, 520)));
    expect(soil.some((color) => color >> 16 > ((color >> 8) & 255) && ((color >> 8) & 255) > (color & 255))).toBe(true);
  });
}
