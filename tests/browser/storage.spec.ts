import { readFileSync } from 'node:fs';
import {
  button,
  download,
  expect,
  fillStorage,
  hash,
  newProfile,
  notices,
  open,
  press,
  reload,
  savesSettled,
  scoreSome,
  storedRows,
  TURNS,
  test,
  tick,
  upload,
} from './site.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a killed tab resumes at the last move, with its undo history', async ({ page, context }) => {
  await open(page, 'classic');
  const start = await hash(page);
  await scoreSome(page);
  const [moves, end] = [await tick(page), await hash(page)];
  await page.close({ runBeforeUnload: false });
  const next = await context.newPage();
  await open(next, 'classic');
  expect(await hash(next)).toBe(end);
  await press(next, ...Array(moves).fill('u'));
  expect(await hash(next)).toBe(start);
});

test('an address with options has a save of its own, however it is spelled', async ({ page }) => {
  await open(page, 'classic');
  await press(page, ...TURNS);
  const plain = await hash(page);
  await open(page, 'classic?seed=7&size=5');
  await press(page, ...TURNS);
  const seeded = await hash(page);
  await open(page, 'classic?size=4&renderer=canvas');
  expect(await hash(page)).toBe(plain);
  await open(page, 'classic?size=5&debug&seed=7');
  expect(await hash(page)).toBe(seeded);
});

for (const hears of [true, false]) {
  test(`an older tab that ${hears ? 'hears' : 'misses'} the change catches up, and lowers nothing`, async ({
    page,
    context,
  }) => {
    if (!hears)
      await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
    await open(page, 'classic');
    const newer = await context.newPage();
    await open(newer, 'classic');
    const score = await scoreSome(newer);
    const progress = await hash(newer);
    await savesSettled(newer);
    await newer.close();
    for (let i = 0; !hears && (await tick(page)) === 0; i++) await press(page, TURNS[i % 4]);
    await expect(notices(page)).toContainText('another tab');
    await reload(page);
    expect(await hash(page)).toBe(progress);
    await expect(page.locator('dd').last()).toHaveText(`${score}`);
  });
}

for (const [cause, spoiled] of [
  ['damaged', { version: 2, game: 'cla' }],
  ['newer version', { version: 3 }],
]) {
  test(`a save that is ${cause} is kept, with a notice and a new game, and the best score stays`, async ({ page }) => {
    await open(page, 'classic');
    const score = await scoreSome(page);
    await savesSettled(page);
    const [id] = Object.keys(await storedRows(page, 'saves'));
    await storedRows(page, 'saves', { [id]: spoiled });
    await reload(page);
    await expect(notices(page)).toContainText(cause);
    await expect(page.locator('dd')).toHaveText(['0', `${score}`]);
    expect((await storedRows(page, 'saves'))[id]).toEqual(spoiled);
  });
}

test('rubbish under every key stops no page', async ({ page }) => {
  const { entries } = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  await page.goto('./');
  for (const rubbish of ['null', '[]', '{', '{"version":1,"values":7,"games":[5],"switches":3}']) {
    await page.evaluate(
      ([keys, text]) => keys.map((key) => localStorage.setItem(`bulwark:${key}`, text)),
      [[...Object.keys(entries), 'tail:a:b'], rubbish],
    );
    await page.reload();
    await open(page, 'gravity?debug');
    await page.goto('./#/');
    await expect(page.getByText("Let's play!")).toBeVisible();
  }
});

test('with storage blocked, play goes on, and each game says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await open(page, 'classic');
  await expect(notices(page)).toHaveText([/this game of Classic 2048 is not being saved/]);
  await scoreSome(page);
  const played = await hash(page);
  await open(page, 'gravity');
  await expect(notices(page).last()).toHaveText(/this game of Gravity 2048 is not being saved/);
  await open(page, 'classic');
  expect(await hash(page)).toBe(played);
});

test('with storage full, each game and each setting says that it is not saved, and the last good save remains', async ({
  page,
}) => {
  await open(page, 'classic?size=8');
  await press(page, ...TURNS);
  await savesSettled(page);
  const good = await hash(page);
  await fillStorage(page);
  await press(page, ...TURNS, ...TURNS);
  await expect(notices(page).filter({ hasText: 'this game of Classic 2048 is not being saved' })).toHaveCount(1);
  await open(page, 'gravity');
  await expect(notices(page).filter({ hasText: 'this game of Gravity 2048 is not being saved' })).toHaveCount(1);
  await page.goto('./#/settings');
  await page.getByLabel('Theme').selectOption('Dark');
  await expect(notices(page).last()).toHaveText(/“Theme” is not saved/);
  await page.reload();
  await open(page, 'classic?size=8');
  expect(await hash(page)).toBe(good);
});

test('everything is exported and imported as one file, and a bad file changes nothing', async ({ page }) => {
  await open(page, 'classic');
  const score = await scoreSome(page);
  const played = await hash(page);
  await page.goto('./#/settings');
  await page.getByLabel('Theme').selectOption('Dark');
  const text = await download(page, 'Export');
  await newProfile(page);
  const cases = [
    [text.slice(0, -20), 'cut off'],
    ['', 'empty'],
    ['{"a":1}', 'not a Bulwark export'],
    [text.replace('"version": 2', '"version": 3'), 'newer Bulwark'],
    [text.replace('"entries": {', '"entries": {"a": 1,'), 'damaged'],
  ];
  for (const [bad, cause] of cases) {
    await upload(page, 'Import', bad);
    await expect(page.getByText('was not imported')).toContainText(cause);
    expect(await stored(page)).toEqual({});
  }
  await upload(page, 'Import', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await expect(page.getByLabel('Theme')).toHaveValue('dark');
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: /Classic/ })).toContainText(`Best ${score}Continue`);
  await page.getByText("Let's play!").click();
  await expect.poll(() => page.evaluate(() => window.bulwark?.game.hash())).toBe(played);
});

test('the recorded sample of an export still imports', async ({ page }) => {
  await page.goto('./#/settings');
  await upload(page, 'Import', readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  await expect(page.getByLabel('Sound')).toHaveValue('false');
  await open(page, 'classic?size=8');
  expect(await tick(page)).toBeGreaterThan(1024);
  await expect(page.getByLabel('Bounds')).toBeChecked();
  await expect(page.locator('dd').last()).toHaveText(/^[1-9]\d{3}/);
});

test('the recorded sample of an export with heads of version 2 still imports', async ({ page }) => {
  const text = readFileSync('tests/fixtures/backup-v1-head-v2.json', 'utf8');
  await page.goto('./#/saves');
  await upload(page, 'Import', text);
  await expect(page.locator('.saves li')).toHaveCount(3);
  await expect(page.locator('.saves')).toContainText(
    `Score ${JSON.parse(JSON.parse(text).entries['scores:classic-4']).plain}`,
  );
});

test('deleting the saved games keeps scores and settings', async ({ page }) => {
  await open(page, 'classic');
  await scoreSome(page);
  await page.goto('./#/settings');
  await button(page, 'Delete saved games').click();
  await button(page, 'Delete them').click();
  await expect(page.getByText('The saved games are deleted')).toBeVisible();
  expect(Object.keys(await stored(page)).sort()).toEqual(['bulwark:recent', 'bulwark:scores:classic-4']);
});
