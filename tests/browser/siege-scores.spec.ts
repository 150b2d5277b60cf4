// Siege's card, its table of high scores and its daily field say which game they speak of.
import { button, choose, expect, open, ready, takeOverFrames, test } from './site.ts';

const card = (page) => page.getByRole('link', { name: /^Siege/ });
const options = (page) => page.evaluate(() => bulwark.game.options);

/** Starts the game on the title, and plays it for a while or, with `toEnd`, until the core falls. Returns its score. */
async function play(page, level, { toEnd = false } = {}) {
  await button(page, level).click();
  await button(page, 'Play').click();
  return page.evaluate((isToEnd) => {
    const { game, player } = bulwark;
    game.step({ drop: 900 });
    while (isToEnd ? player.hasClock : game.tick < 100) game.step({});
    player.setPaused(player.hasClock);
    player.refresh();
    return game.describe().score;
  }, toEnd);
}

test.beforeEach(({ page }) => takeOverFrames(page));

test('the card and the table name the difficulty of a best score', async ({ page }) => {
  await open(page, 'siege');
  const score = await play(page, 'Hard', { toEnd: true });
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(card(page)).toContainText(`Hard · Best ${score}Play`);
  await open(page, 'siege');
  await play(page, 'Normal');
  await choose(page, 'High scores');
  await expect(page.getByRole('table', { name: 'Hard' })).toContainText(`${score}`);
  await page.goto('./#/');
  await expect(card(page)).toContainText('NormalContinue');
});

test('a day’s field has one save, and days later neither the card nor a new game deals it', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await open(page, 'siege?seed=20270304&difficulty=easy');
  await play(page, 'Hard');
  await open(page, 'siege');
  await choose(page, 'Seed of the day');
  await page.waitForFunction(() => window.bulwark?.game.tick === 100, null, { polling: 50 });
  await page.goto('./#/');
  await expect(card(page)).toContainText('4 Mar, HardContinue');

  await page.clock.setFixedTime(new Date(2027, 2, 8, 12));
  await page.reload();
  await expect(card(page)).toHaveAttribute('href', '#/siege');
  await page.goto('./#/siege?seed=20270304');
  await ready(page);
  await choose(page, 'New easy game');
  await button(page, 'Start a new game').click();
  await expect(page).toHaveURL(/#\/siege$/);
  await page.waitForFunction(() => window.bulwark?.player.mode === 'play' && !bulwark.player.paused, null, {
    polling: 50,
  });
  expect(await options(page)).toMatchObject({ difficulty: 'easy', seed: expect.not.closeTo(20270304) });
});
