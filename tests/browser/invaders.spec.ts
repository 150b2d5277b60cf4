import { invaders } from '../../lib/src/games/index.js';
import { startGame } from '../../lib/src/index.js';
import {
  button,
  choose,
  expect,
  fingers,
  hash,
  open,
  openPaintingLess,
  PHONE,
  pointIn,
  press,
  RENDERERS,
  reload,
  runFrames,
  state,
  storedRows,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

/** The prompt, and the wait for the cannon. */
const TO_CANNON_FRAMES = 200;
const paused = (page) => page.evaluate(() => bulwark.player.paused);
const repeatKey = (page, code) =>
  page.evaluate(
    (name) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code: name, repeat: true, bubbles: true })),
    code,
  );

test.beforeEach(({ page }) => takeOverFrames(page));

for (const renderer of RENDERERS) {
  test(`${renderer}: the title waits, Space starts, and the keys move and shoot`, async ({ page }) => {
    await open(page, `invaders?renderer=${renderer}`);
    await runFrames(page, 10);
    expect([await tick(page), await page.evaluate(() => bulwark.player.shown.tick)]).toEqual([0, 9]);
    await press(page, 'Space');
    await runFrames(page, TO_CANNON_FRAMES);
    await page.keyboard.down('d');
    await runFrames(page, 40);
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.up('d');
    await runFrames(page, 10);
    await page.keyboard.up('ArrowLeft');
    expect((await state(page)).cannon).toEqual({ x: 46 });
    // Down and up between two ticks.
    await press(page, 'Space');
    await runFrames(page, 2);
    expect((await state(page)).shot).not.toBeNull();
  });
}

test('one input log ends in one hash at 30, 60, 144 and 240 Hz, and across a stall', async ({ page }) => {
  const inputs = Array.from({ length: 420 }, (_, i) => ({ right: i % 90 < 60, left: i % 50 < 10, fire: i % 7 < 3 }));
  const headless = startGame(invaders, { seed: 1, range: true });
  for (const input of inputs) headless.step(input);
  await openPaintingLess(page, 'invaders?seed=1&range');
  for (const [hz, stallMs] of [
    [30, 0],
    [60, 0],
    [144, 0],
    [240, 0],
    [60, 500],
  ]) {
    const result = await page.evaluate(
      ([log, rate, stall]) => {
        const { player, game } = bulwark;
        let down = {};
        // Real key events for the coming tick, sent as each tick ends.
        const sendKeys = () => {
          const next = log[game.tick] ?? {};
          for (const [name, code] of Object.entries({ left: 'ArrowLeft', right: 'ArrowRight', fire: 'Space' })) {
            if (!next[name] !== !down[name])
              document.body.dispatchEvent(new KeyboardEvent(next[name] ? 'keydown' : 'keyup', { code, bubbles: true }));
          }
          down = next;
          if (game.tick === log.length) player.setPaused(true);
        };
        player.seek(0);
        player.setPaused(false);
        game.onChange = sendKeys;
        sendKeys();
        let frames = 0;
        while (game.tick < log.length) runFrames(1, ++frames === 100 && stall ? stall : 1000 / rate);
        runFrames(2);
        return { hash: game.hash(), seconds: Math.round(frames / rate) };
      },
      [inputs, hz, stallMs],
    );
    expect(result, `${hz} Hz`).toEqual({ hash: headless.hash(), seconds: 7 });
  }
});

test('it pauses on a key, on blur and when hidden; repeats do not flicker it; keys are let go on blur', async ({
  page,
}) => {
  await openPaintingLess(page, 'invaders?range');
  await press(page, 'p');
  await repeatKey(page, 'KeyP');
  await runFrames(page, 5);
  expect([await paused(page), await tick(page)]).toEqual([true, 0]);
  await press(page, 'Space');
  await page.keyboard.down('ArrowRight');
  await runFrames(page, 6);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByText('Paused')).toBeVisible();
  const { cannon } = await state(page);
  await press(page, 'Enter');
  await runFrames(page, 6);
  expect(await state(page)).toMatchObject({ cannon, shot: null });
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await paused(page)).toBe(true);
});

test('a held key does not skip the final score, which enters the table', async ({ page }) => {
  await openPaintingLess(page, 'invaders');
  await press(page, 'Enter');
  const score = await page.evaluate(() => {
    const { game } = bulwark;
    while (game.describe().stage !== 'dying' || game.describe().lives > 0)
      game.step({ fire: game.tick % 2 === 0, right: game.tick % 400 < 200 });
    runFrames(400);
    const send = (repeat) =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', repeat, bubbles: true }));
    send(false);
    return game.describe().score;
  });
  await page.waitForTimeout(1600);
  await repeatKey(page, 'Space');
  expect(await state(page)).toMatchObject({ phase: 'lost', score });
  await expect.poll(() => page.evaluate(() => bulwark.player.speaker.context.state)).toBe('suspended');
  await choose(page, 'High scores');
  await expect(page.getByRole('cell', { name: `${score}`, exact: true })).toBeVisible();
  await press(page, 'Escape', 'Space');
  await expect.poll(() => tick(page)).toBe(0);
});

test('a key reaches the game from a dialog that closed a moment ago, and not from an open one', async ({ page }) => {
  await openPaintingLess(page, 'invaders');
  await choose(page, 'High scores');
  const modes = await page.evaluate(() => {
    const focused = document.activeElement;
    const modeAfterSpace = () => {
      focused.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', bubbles: true }));
      return bulwark.player.mode;
    };
    const whileOpen = modeAfterSpace();
    // In one task, so that the browser has no frame in which to move the focus on.
    focused.closest('dialog').close();
    return [whileOpen, modeAfterSpace()];
  });
  expect(modes).toEqual(['demo', 'play']);
});

test('a finished game stays in the save until the next one starts', async ({ page }) => {
  await openPaintingLess(page, 'invaders');
  await press(page, 'Enter');
  const ticks = await page.evaluate(() => {
    const { game } = bulwark;
    while (game.describe().stage !== 'dying' || game.describe().lives > 0) game.step({});
    runFrames(400);
    return game.tick;
  });
  const saves = () => Promise.all(['saves', 'tails'].map((table) => storedRows(page, table)));
  await reload(page);
  const saved = await saves();
  expect(JSON.stringify(saved)).toContain(`"tick":${ticks},`);
  await runFrames(page, 300);
  await reload(page);
  expect(await saves()).toEqual(saved);
});

test('a reload resumes paused, with the shields as they were', async ({ page }) => {
  await openPaintingLess(page, 'invaders');
  await press(page, '2');
  await runFrames(page, 700);
  const [before, { shields, players }] = [await hash(page), await state(page)];
  expect([players.length, new Set(shields.map(String)).size > 1]).toEqual([2, true]);
  await reload(page);
  await runFrames(page, 5);
  expect([await hash(page), await paused(page)]).toEqual([before, true]);
});

test('on the range a click drops a bomb, and the shields can be restored', async ({ page }) => {
  await openPaintingLess(page, 'invaders?range');
  const whole = (await state(page)).shields;
  await page.mouse.click(...(await pointIn(page.locator('canvas'), 88 / 224)));
  await runFrames(page, 200);
  expect((await state(page)).shields.map((shield, i) => String(shield) === String(whole[i]))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  await button(page, 'Restore shields').click();
  await runFrames(page, 2);
  expect((await state(page)).shields).toEqual(whole);
});

test('a gamepad starts, moves, fires and pauses', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const tap = (index) =>
    page.evaluate((i) => {
      for (const pressed of [true, false]) {
        pad.buttons[i].pressed = pressed;
        runFrames(2);
      }
    }, index);
  await openPaintingLess(page, 'invaders');
  await tap(0);
  await page.waitForTimeout(150);
  await page.evaluate(() => pad.axes.fill(1));
  await runFrames(page, TO_CANNON_FRAMES);
  await tap(0);
  await tap(9);
  const { cannon, shot, bursts } = await state(page);
  expect([cannon.x > 16, Boolean(shot) || bursts.length > 0, await paused(page)]).toEqual([true, true, true]);

  await button(page, 'Restart').click();
  await page.evaluate(() => Object.assign(pad.buttons[0], { pressed: true }));
  await page.waitForTimeout(200);
  expect(await paused(page), 'behind a dialog').toBe(true);
});

test('sound waits for a press, stops on pause, and mute is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    const Real = AudioContext;
    const { start } = AudioScheduledSourceNode.prototype;
    window.voices = 0;
    window.AudioContext = class extends Real {
      constructor() {
        super();
        window.audio = this;
      }
    };
    AudioScheduledSourceNode.prototype.start = function (...values) {
      window.voices++;
      start.apply(this, values);
    };
  });
  const audio = () => page.evaluate(() => window.audio?.state);
  await openPaintingLess(page, 'invaders');
  await runFrames(page, 100);
  expect(await audio()).toBeUndefined();
  await press(page, 'Space');
  await expect.poll(audio).toBe('running');
  await runFrames(page, TO_CANNON_FRAMES);
  const voices = await page.evaluate(() => window.voices);
  expect(voices).toBeGreaterThan(1);
  await press(page, 'p');
  await expect.poll(audio).toBe('suspended');
  await press(page, 'p');
  await expect.poll(audio).toBe('running');
  expect(await page.evaluate(() => window.voices)).toBe(voices);
  await press(page, 'm');
  await reload(page);
  await press(page, 'Space');
  await expect(page.locator('[data-icon=muted]')).toHaveAttribute('aria-pressed', 'true');
  expect(await audio()).toBeUndefined();
});

test('it plays with no sound device, and with noise in canvas reads', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        throw new Error('No device');
      }
    };
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(width * height * 4).fill(77), width);
  });
  await openPaintingLess(page, 'invaders?seed=1');
  await press(page, 'Space');
  await runFrames(page, 600);
  const headless = startGame(invaders, { seed: 1 });
  for (let ticks = await tick(page); ticks > 0; ticks--) headless.step({});
  expect([headless.tick > 500, await hash(page)]).toEqual([true, headless.hash()]);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a tap starts; two thumbs move and fire at once, and fire repeats; pause and restart are by touch', async ({
    page,
  }) => {
    await openPaintingLess(page, 'invaders');
    await page.touchscreen.tap(...(await pointIn(page.locator('canvas'))));
    await expect.poll(() => page.evaluate(() => bulwark.player.mode)).toBe('play');
    await runFrames(page, TO_CANNON_FRAMES);
    const touch = await fingers(page);
    await touch(
      'Start',
      await pointIn(page.locator('.invaders-pad.move'), 0.8),
      await pointIn(page.locator('.invaders-pad.fire')),
    );
    await expect(page.locator('.invaders-pad .held')).toHaveCount(2);
    await runFrames(page, 90);
    await touch('End');
    const { shots, x } = await page.evaluate(() => ({
      shots: bulwark.game.world.shot.finishedCount,
      x: bulwark.game.describe().cannon.x,
    }));
    expect([x, shots > 1]).toEqual([106, true]);
    await button(page, 'Pause').tap();
    await expect.poll(() => paused(page)).toBe(true);
    await page.getByText('Paused').tap();
    await expect.poll(() => paused(page)).toBe(false);
    await button(page, 'Restart').tap();
    await button(page, 'Start a new game').tap();
    await expect.poll(() => tick(page)).toBe(0);
  });
});

test('with reduced motion one press starts, and after a button is used by keyboard, Space fires', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPaintingLess(page, 'invaders');
  await press(page, 'Space');
  await runFrames(page, TO_CANNON_FRAMES);
  await press(page, 'p');
  await button(page, 'Resume').press('Enter');
  await press(page, 'Space');
  await runFrames(page, 3);
  expect((await state(page)).shot).not.toBeNull();
});
