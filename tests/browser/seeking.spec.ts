// A long seek takes many frames. Whatever is done meanwhile acts on the tick that was asked for.
import { classic } from '../../lib/src/games/index.js';
import { openReplay, startGame } from '../../lib/src/index.js';
import {
  button,
  choose,
  download,
  dropFile,
  expect,
  finishSeek,
  open,
  pointIn,
  press,
  reload,
  runFrames,
  scoresOnScreen,
  takeOverFrames,
  test,
} from './site.ts';

const overlay = (page) => page.getByRole('region', { name: 'Debug overlay' });

test.beforeEach(async ({ page }) => {
  await takeOverFrames(page);
  // A clock that races, so that a seek takes as many frames on a fast machine as on a slow one.
  await page.addInitScript(() => {
    let nowMs = 0;
    performance.now = () => (nowMs += 0.2);
  });
});

async function openLongClassic(page, query = '') {
  await open(page, `classic?seed=1&size=8${query}`);
  await page.evaluate(() => {
    for (let i = 0; bulwark.game.tick < 5000; i++) bulwark.game.step({ move: ['left', 'down', 'right', 'up'][i % 4] });
    bulwark.player.refresh();
  });
  const replay = await page.evaluate(() => bulwark.game.toReplay());
  await reload(page);
  await runFrames(page, 1);
  return openReplay(classic, replay);
}

test('two quick steps back in a reloaded Invaders go back two ticks, and no tick on the way is shown', async ({
  page,
}) => {
  await open(page, 'invaders?range&debug');
  await page.evaluate(() => {
    while (bulwark.game.tick < 10_000)
      bulwark.game.step({ fire: bulwark.game.tick % 2 === 0, right: bulwark.game.tick < 20 });
    bulwark.player.setPaused(true);
  });
  await reload(page);
  await press(page, 'p');
  await runFrames(page, 1);
  await expect(overlay(page)).toContainText('Tick 10000 of 10000');
  const picture = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await button(page, 'Step back').click();
  await button(page, 'Step back').click();
  await runFrames(page, 3);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(overlay(page)).toContainText('Tick 10000 of 10000');
  expect(await picture()).toBe(before);
  await finishSeek(page);
  await expect(overlay(page)).toContainText('Tick 9998 of 10000');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a move right after a step back in a long 2048 is made from the tick before', async ({ page }) => {
  const game = await openLongClassic(page, '&debug');
  await button(page, 'Step back').click();
  await press(page, 'ArrowLeft');
  await finishSeek(page);
  game.seek(4999);
  game.step({ move: 'left' });
  await expect(overlay(page)).toContainText(`Tick 5000 of 5000`);
  await expect(overlay(page)).toContainText(game.hash());
});

test('the first undo after a reload leaves the page free, and undos, a replay and a reload all wait for it', async ({
  page,
}) => {
  const game = await openLongClassic(page);
  const scoreAt = (tick) => game.seek(tick) && new RegExp(`^${game.describe().score}\\b`);
  await press(page, 'u', 'u', 'u');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(scoresOnScreen(page).first()).toHaveText(scoreAt(5000));
  await reload(page);
  await expect(scoresOnScreen(page).first()).toHaveText(scoreAt(4997));
  await press(page, 'u');
  await choose(page, 'Replay');
  await finishSeek(page);
  await expect(page.getByText('from its start to tick 4996.')).toBeVisible();
  expect(openReplay(classic, await download(page, 'Save as file')).tick).toBe(4996);
});

test('a take-over and a restart during a seek keep the tick that was asked for', async ({ page }) => {
  const game = startGame(classic, { seed: 2, size: 8 });
  for (let i = 0; game.tick < 250; i++) game.step({ move: ['left', 'down', 'right', 'up'][i % 4] });
  const own = await openLongClassic(page);
  await press(page, 'u');
  await button(page, 'Restart').click();
  await finishSeek(page);
  await press(page, 'u');
  own.seek(4999);
  await expect(scoresOnScreen(page).first()).toHaveText(`${own.describe().score} with help`);

  await dropFile(page, game.toReplay());
  await page.getByLabel('Replay position').waitFor();
  await page.evaluate(() => {
    let nowMs = 1e6;
    performance.now = () => (nowMs += 4);
  });
  await page.getByLabel('Replay position').fill('240');
  await button(page, 'Take over from here').click();
  await finishSeek(page);
  game.seek(240);
  await expect(scoresOnScreen(page).first()).toHaveText(`${game.describe().score} taken over`);
});

test('with the overlay open, a click on a game that is over or stepped back only inspects', async ({ page }) => {
  await open(page, 'invaders?seed=1&debug');
  await press(page, 'Space');
  await page.evaluate(() => {
    while (bulwark.game.describe().stage !== 'over') bulwark.game.step({});
    bulwark.player.refresh();
  });
  await page.mouse.click(...(await pointIn(page.locator('canvas'), 0.5, 239.5 / 256)));
  await runFrames(page, 2);
  await expect(overlay(page)).toContainText(/Entity \d/);
  await expect(page.getByText('Game Over!')).toBeVisible();

  await open(page, 'gravity?seed=2&debug');
  await press(page, '1');
  await button(page, 'Step back').click();
  for (const across of [0.15, 0.38, 0.62, 0.85])
    await page.mouse.click(...(await pointIn(page.locator('canvas'), across, 0.85)));
  await expect(overlay(page)).toContainText('Tick 1 of 2');
  await button(page, 'Step forward').click();
  await expect(scoresOnScreen(page).first()).toHaveText(/^[48] with help/);
  await press(page, 'u');
  await reload(page);
  for (const [across, down] of [
    [0.85, 0.62],
    [0.85, 0.85],
    [0.62, 0.85],
    [0.38, 0.85],
    [0.15, 0.85],
    [0.38, 0.85],
  ])
    await page.mouse.click(...(await pointIn(page.locator('canvas'), across, down)));
  await expect(overlay(page)).toContainText('Tick 1 of 2');
});
