// No ordinary click loses a game, and the pages say only what the saves bear out.
import { readFileSync } from 'node:fs';
import {
  boardOnScreen,
  boardQuery,
  button,
  choose,
  download,
  dropFile,
  expect,
  fillStorage,
  hash,
  newProfile,
  notices,
  open,
  press,
  ready,
  reload,
  savesSettled,
  scoreSome,
  scoresOnScreen,
  screenPixels,
  storedRows,
  TURNS,
  test,
  upload,
} from './site.ts';

const rows = (page) => page.locator('.saves li');
const card = (page, title) => page.getByRole('link', { name: new RegExp(title) });
const letsPlay = (page) => page.getByRole('link', { name: "Let's play!" });

async function visit(page, route) {
  await page.goto(`./#/${route}`);
  await expect(page).toHaveTitle({ '': 'Bulwark', saves: /Saved games/, settings: /Settings/ }[route]);
}

async function exportAll(page) {
  await visit(page, 'settings');
  return download(page, 'Export');
}

async function deleteAll(page) {
  await visit(page, 'settings');
  await button(page, 'Delete saved games').click();
  await button(page, 'Delete them').click();
  await expect(page.getByText('The saved games are deleted')).toBeVisible();
}

test('a game played on after another tab deleted it is whole in an export, and that tab raises no false alarm', async ({
  page,
  context,
}) => {
  await open(page, 'classic');
  await scoreSome(page);
  await button(page, 'Restart').click();
  await scoreSome(page);
  const other = await context.newPage();
  await deleteAll(other);
  await other.close();
  await scoreSome(page, 40);
  await expect(notices(page)).toHaveCount(0);
  const board = await boardOnScreen(page);
  const file = await exportAll(page);
  await newProfile(page);
  await upload(page, 'Import', file);
  await expect(page.getByText('Imported 1 game')).toBeVisible();
  await open(page, 'classic');
  expect(await boardOnScreen(page)).toBe(board);
});

test('a damaged game is named by export and import, and spoils no other', async ({ page }) => {
  await open(page, 'classic');
  await scoreSome(page);
  await savesSettled(page);
  const [id] = Object.keys(await storedRows(page, 'saves'));
  await button(page, 'Restart').click();
  const score = await scoreSome(page, 20);
  await savesSettled(page);
  const { [id]: save } = await storedRows(page, 'saves');
  await storedRows(page, 'saves', { [id]: { ...save, hashes: [] } });
  const file = await exportAll(page);
  await expect(page.locator('.data-status')).toHaveText(
    /Exported 1 game.*Left out: 1 game that cannot be read \(it is damaged/,
  );
  await newProfile(page);
  await upload(page, 'Import', file);
  await expect(page.locator('.data-status')).toHaveText(/Imported 1 game.*Left out: 1 game that cannot be read/);
  await open(page, 'classic');
  await expect(scoresOnScreen(page).first()).toHaveText(`${score}`);
});

test('sound games come back from the set-aside entries of a released export, imported now or back then', async ({
  page,
}) => {
  const file = readFileSync('tests/fixtures/backup-v1-set-aside.json', 'utf8');
  await visit(page, 'saves');
  await upload(page, 'Import', file);
  await expect(rows(page)).toHaveText([/Score 188/, /Score 80/]);
  await expect(page.locator('.data-status')).toContainText('1 game that cannot be read');

  await newProfile(page);
  await page.evaluate((entries) => {
    for (const [key, text] of Object.entries(entries)) localStorage[`bulwark:${key}`] = text;
  }, JSON.parse(file).entries);
  await visit(page, '');
  await card(page, 'Classic.*Continue').click();
  await expect(scoresOnScreen(page).first()).toHaveText('188');
  await visit(page, 'saves');
  await button(page, 'Delete what cannot be read').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('cannot be read')).toHaveCount(0);
  await expect(page.locator('.saves-summary > :last-child')).toHaveCSS('display', 'none');
  await expect(rows(page)).toHaveText([/Score 188/, /Score 80/]);
});

test('an export made with full storage has every game, and an import names those that do not fit', async ({ page }) => {
  await open(page, 'classic?size=8');
  const scores = [];
  let free = async () => {};
  for (const least of [20, 60, 120]) {
    if (scores.length === 1) free = await fillStorage(page);
    if (scores.length > 0) await button(page, 'Restart').click();
    scores.unshift(new RegExp(`Score ${await scoreSome(page, least)}`));
    await savesSettled(page);
  }
  await notices(page).getByRole('link', { name: 'Saved games' }).click();
  await expect(rows(page)).toHaveText(scores);
  await expect(rows(page).first()).toContainText('Only in this tab');
  const file = await download(page, 'Export');

  await newProfile(page);
  await visit(page, 'saves');
  await fillStorage(page);
  await upload(page, 'Import', file);
  await expect(page.locator('.data-status')).toHaveText(
    /Imported 0 games.*3 games that did not fit.*Classic 2048, 8 × 8/,
  );
  await free();
  await upload(page, 'Import', file);
  await expect(rows(page)).toHaveText(scores);
  await fillStorage(page);
  await rows(page).first().getByRole('link', { name: 'Open' }).click();
  await expect(notices(page).first()).toHaveText(/Storage is (9\d|100)% full/);
});

test('a seeded game that was only looked at takes no storage', async ({ page }) => {
  for (const route of ['classic?seed=1', 'invaders?seed=2', 'gravity?seed=3']) await open(page, route);
  await visit(page, 'saves');
  await expect(page.getByText('No games are saved yet')).toBeVisible();
  expect([await page.evaluate(() => Object.keys(localStorage)), await storedRows(page, 'summaries')]).toEqual([
    ['bulwark:recent'],
    {},
  ]);
});

test('an import leaves the game under way in place, even with undo off, and the list opens, exports and deletes', async ({
  page,
}) => {
  await open(page, 'classic');
  const older = await scoreSome(page);
  const file = await exportAll(page);
  await page.getByLabel('Undo').selectOption('Off');
  await open(page, 'classic');
  const newer = await scoreSome(page, 40);
  await choose(page, 'Saved games');
  await upload(page, 'Import', file);
  await expect(page.locator('.data-status')).toContainText('Your game under way stays');
  await upload(page, 'Import', file);
  await expect(page.locator('.data-status')).toContainText('Already here: 1 game');
  await expect(rows(page)).toHaveText(
    [newer, older].map((score) => new RegExp(`Classic 2048Score ${score}.*20\\d\\d`)),
  );
  await expect(async () => {
    const { width, at } = await screenPixels(page, rows(page).locator('canvas').first());
    const cells = Array.from({ length: 16 }, (_, i) =>
      at((((i % 4) + 0.5) * width) / 4, (((i >> 2) + 0.24) * width) / 4),
    );
    expect(new Set(cells).size).toBeGreaterThan(2);
  }).toPass();
  await open(page, 'classic');
  await expect(scoresOnScreen(page).first()).toHaveText(`${newer}`);

  await choose(page, 'Saved games');
  await rows(page).last().getByRole('link', { name: 'Open' }).click();
  await expect(scoresOnScreen(page).first()).toHaveText(`${older}`);
  await reload(page);
  await expect(scoresOnScreen(page).first()).toHaveText(`${older}`);
  await choose(page, 'Saved games');
  await rows(page).first().getByRole('button', { name: 'Delete this game' }).click();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveText([new RegExp(`Score ${older}`)]);
  const one = await download(page, 'Export this game');
  await deleteAll(page);
  await upload(page, 'Import', one);
  await expect(page.getByText('Imported 1 game')).toBeVisible();
});

test('sixty restarts and two take-overs erase nothing', async ({ page }) => {
  await open(page, 'classic');
  await page.evaluate(() => {
    for (let i = 0; i < 60; i++) {
      for (const move of ['left', 'right']) bulwark.player.send({ move });
      document.querySelector('[data-icon=restart]').click();
    }
  });
  const game = JSON.parse(readFileSync('tests/fixtures/replay-v1-invaders.json', 'utf8'));
  for (const at of [100, 200]) {
    await open(page, 'invaders');
    await dropFile(page, JSON.stringify(game));
    await page.getByLabel('Replay position').fill(String(at));
    await button(page, 'Take over from here').click();
    await page.waitForFunction((tick) => window.bulwark?.game.tick === tick, at);
  }
  await notices(page).getByRole('link', { name: 'Saved games' }).click();
  await expect(rows(page)).toHaveCount(62);
  await rows(page).filter({ hasText: 'Taken over' }).last().getByRole('link', { name: 'Open' }).click();
  await expect(page.getByText('Paused')).toBeVisible();
  await page.waitForFunction(() => window.bulwark?.game.tick === 100);
});

test('persistent storage is asked for once there is a score to lose, and Settings says how it stands', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    Object.assign(navigator.storage, { persisted: async () => asked > 1, persist: async () => ++window.asked > 1 });
  });
  await open(page, 'classic');
  expect(await page.evaluate(() => asked)).toBe(0);
  await scoreSome(page, 20);
  await choose(page, 'Settings');
  await expect(page.getByText('has not granted persistent storage')).toContainText('Safari');
  expect(await page.evaluate(() => asked)).toBe(1);
  await button(page, 'Ask to keep my games').click();
  await expect(page.getByText('Storage is persistent')).toBeVisible();
});

test('the best without help is shown beside a higher one with it, here, in another tab and on the card', async ({
  page,
  context,
}) => {
  await open(page, 'classic');
  await press(page, ...TURNS, 'u');
  const helped = await scoreSome(page, 100);
  await button(page, 'Restart').click();
  const other = await context.newPage();
  await open(other, 'classic');
  const plain = await scoreSome(page, 40);
  for (const tab of [page, other])
    await expect(scoresOnScreen(tab)).toHaveText([`${plain}`, `${plain} ${helped} with help`]);
  await visit(page, '');
  await expect(card(page, 'Classic')).toContainText(`Best ${plain} · ${helped} with help`);
});

test('the cards and the Play buttons follow the saves', async ({ page, context }) => {
  await open(page, 'classic');
  await scoreSome(page, 40);
  await open(page, 'classic?size=5');
  const score = await scoreSome(page);
  await choose(page, 'Help');
  await page.getByRole('link', { name: 'Play Classic' }).click();
  await expect(page.getByRole('row')).toHaveCount(6);
  await open(page, 'invaders');
  await press(page, 'Space');
  await page.waitForFunction(() => bulwark.game.tick > 0);
  await choose(page, 'Practice');
  await page.waitForFunction(() => window.bulwark?.game.options.range && bulwark.game.tick > 0);
  await choose(page, 'Help');
  await expect(page.getByRole('link', { name: 'Play Invaders' })).toHaveAttribute('href', '#/invaders?range=true');
  await open(page, `classic?${boardQuery('2 2 .', '. . .', '. . .')}`);
  await press(page, 'ArrowLeft');

  await visit(page, '');
  await expect(card(page, 'Classic')).toContainText(`5 × 5 · Best ${score}Continue`);
  await expect(card(page, 'Invaders')).toContainText('Continue');
  await expect(letsPlay(page)).toHaveAttribute('href', '#/invaders');
  const other = await context.newPage();
  const file = await exportAll(other);
  await deleteAll(other);
  await expect(page.getByText('Continue')).toHaveCount(0);
  await upload(other, 'Import', file);
  await expect(page.getByText('Continue')).toHaveCount(2);
  await card(page, 'Classic').click();
  await ready(page);
  await expect(scoresOnScreen(page).first()).toHaveText(`${score}`);
});

test('settings reach other tabs at once, and those that cannot say when they do', async ({ page, context }) => {
  await open(page, 'classic');
  const [other, third] = [await context.newPage(), await context.newPage()];
  for (const tab of [third, other]) await visit(tab, 'settings');
  await expect(other.getByLabel('Invaders: lives')).toHaveAccessibleDescription('From the next game');
  for (const [label, choice] of Object.entries({ Theme: 'Dark', Undo: 'Off', Sound: 'Off' }))
    await other.getByLabel(label).selectOption(choice);
  await expect(third.getByLabel('Theme')).toHaveValue('dark');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(14, 17, 32)');
  await expect(button(page, 'Undo')).toHaveCount(0);
  await expect(page.locator('[data-icon=muted]')).toHaveCount(1);
  await expect.poll(async () => (await screenPixels(page)).at(5, 200)).toBe(0x2b3252);
});

test('room made in another tab stores a held game, and storage that fills again is reported again', async ({
  page,
  context,
}) => {
  await open(page, 'invaders');
  await press(page, 'Space');
  await page.waitForFunction(() => bulwark.game.tick > 0);
  await visit(page, '');
  await savesSettled(page);
  const free = await fillStorage(page);
  await open(page, 'classic?size=8');
  const score = await scoreSome(page);
  await button(page, 'Dismiss').evaluateAll((all) => all.map((each) => each.click()));
  const other = await context.newPage();
  await visit(other, 'saves');
  await expect(rows(other)).toHaveCount(1);
  await free(other);
  await button(other, 'Delete this game').click();
  await button(other, 'Delete').click();
  await expect(rows(other)).toHaveText([new RegExp(`8 × 8Score ${score}`)]);
  await fillStorage(page);
  await scoreSome(page, 100);
  await expect(notices(page)).toContainText([/this game of Classic 2048 is not being saved/]);
});

test('a look at an older game leaves the one under way on its card, and is nothing to redo', async ({ page }) => {
  await open(page, 'classic?size=3');
  while (await page.getByText('Game Over!').isHidden()) await press(page, ...TURNS);
  await press(page, 'Enter');
  const score = await scoreSome(page);
  await choose(page, 'Saved games');
  await rows(page).last().getByRole('link', { name: 'Open' }).click();
  await expect(page.getByText('Game Over!')).toBeVisible();
  await expect(button(page, 'Redo')).toBeDisabled();
  await expect(page.getByText('New best')).toHaveCount(0);
  await visit(page, '');
  await card(page, 'Classic.*Continue').click();
  await expect(scoresOnScreen(page).first()).toHaveText(`${score}`);
});

test('a restart keeps the game on the screen though another tab deleted it, and a mere selection is no game', async ({
  page,
  context,
}) => {
  await open(page, 'gravity');
  await press(page, '1');
  const other = await context.newPage();
  await deleteAll(other);
  await button(page, 'Restart').click();
  await press(page, 'l');
  await button(page, 'Restart').click();
  await press(page, 'l');
  await visit(other, '');
  await expect(card(other, 'Gravity')).toContainText('Play');
  await press(page, 'u');
  await expect(page.getByText('This is the game before the restart.')).toBeVisible();
  await expect(scoresOnScreen(page).first()).toHaveText(/^[48]$/);
});

test('an import applies its settings at once, the defaults too, and leaves each card on its game under way', async ({
  page,
}) => {
  await open(page, 'classic?size=5');
  await scoreSome(page);
  const plain = await exportAll(page);
  await page.getByLabel('Theme').selectOption('Dark');
  const dark = await download(page, 'Export');
  await newProfile(page);
  await page.clock.setFixedTime(new Date(2020, 1, 1));
  await open(page, 'classic');
  const score = await scoreSome(page, 20);
  await visit(page, 'saves');
  await upload(page, 'Import', dark);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await upload(page, 'Import', plain);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
  await visit(page, '');
  await upload(page, 'Open a replay', plain);
  await expect(notices(page)).toContainText(/export of saved games.*Import/);
  await card(page, 'Classic.*Continue').click();
  await expect(scoresOnScreen(page).first()).toHaveText(`${score}`);
});

test('what the second release stored is listed, offered and resumed, and leaves localStorage', async ({ page }) => {
  const { entries, games } = JSON.parse(readFileSync('tests/fixtures/release-2/site-storage.json', 'utf8'));
  await visit(page, 'settings');
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await visit(page, '');
  await expect(page.getByText('Continue')).toHaveCount(4);
  await visit(page, 'saves');
  await expect(rows(page).locator('.saves-score')).toHaveText(
    games.toReversed().map(({ score }) => new RegExp(`^Score ${score}`)),
  );
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(game|slot):/.test(key)))).toEqual([]);
  // The day's field was stored under the title's link, and opens under the menu's too.
  await open(page, 'siege?seed=20261229');
  expect(await hash(page)).toBe(games.at(-1).hash);
});

test('the list opens no game but those whose pictures are in sight, and a deletion opens none', async ({ page }) => {
  await open(page, 'classic');
  await scoreSome(page);
  const file = JSON.parse(await exportAll(page));
  const [{ summary, ...rest }] = file.games;
  file.games = Array.from({ length: 300 }, (_, i) => ({
    ...rest,
    summary: { ...summary, about: { ...summary.about, fingerprint: `${i}` } },
  }));
  await upload(page, 'Import', JSON.stringify(file));
  await expect(page.getByText('Imported 300 games')).toBeVisible({ timeout: 60_000 });
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    window.savesRead = 0;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'saves') savesRead++;
      return get.call(this, key);
    };
  });
  await visit(page, 'saves');
  await expect(rows(page)).toHaveCount(301);
  await expect(rows(page).locator('canvas').first()).not.toHaveAttribute('width', '1');
  await button(page, 'Delete this game').first().click();
  await button(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(300);
  expect(await page.evaluate(() => savesRead)).toBeLessThan(10);
});
