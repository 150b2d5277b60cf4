import { readFileSync } from 'node:fs';
import { classic, gravity, invaders, storm } from '../../lib/src/games/index.js';
import { openReplay, startGame } from '../../lib/src/index.js';
import {
  button,
  choose,
  download,
  dropFile,
  expect,
  hash,
  newProfile,
  notices,
  open,
  pointIn,
  press,
  ready,
  savesSettled,
  state,
  storedRows,
  TURNS,
  test,
  tick,
  upload,
} from './site.ts';

const sample = (id) => readFileSync(`tests/fixtures/replay-v1-${id}.json`, 'utf8');
const viewer = (page) => page.getByRole('region', { name: 'Replay viewer' });
async function stored(page) {
  await savesSettled(page);
  return { ...(await page.evaluate(() => ({ ...localStorage }))), ...(await storedRows(page, 'saves')) };
}

for (const rules of [classic, gravity, invaders, storm]) {
  test(`${rules.id}: a replay recorded here verifies in Node`, async ({ page }) => {
    await open(page, rules.id);
    await press(page, 'Space', 'j', ...TURNS, 'l', ...TURNS);
    await page.mouse.click(...(await pointIn(page.locator('canvas'))));
    if (!rules.accepts) await page.waitForFunction(() => bulwark.game.tick > 40);
    await choose(page, 'Replay');
    const game = openReplay(rules, await download(page, 'Save as file'));
    expect([game.tick > 0, game.tick, game.hash()]).toEqual([true, await tick(page), await hash(page)]);
  });
}

test('a link opens in the viewer; watching and taking over leave the own save and best score alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'classic?seed=5');
  for (let i = 0; i < 8; i++) await press(page, ...TURNS);
  const shared = await hash(page);
  await choose(page, 'Replay');
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await newProfile(page);
  await open(page, 'classic');
  await press(page, 'ArrowLeft', 'ArrowUp');
  const [own, before] = [await hash(page), await stored(page)];

  await page.goto(`${link.slice(0, -40)} \n${link.slice(-40)} `);
  await viewer(page).getByLabel('Speed').selectOption('16');
  await expect.poll(() => page.evaluate(() => bulwark.player.shown.hash())).toBe(shared);
  await press(page, 'ArrowDown');
  expect([await hash(page), await stored(page)]).toEqual([own, before]);

  await page.getByLabel('Replay position').fill('20');
  await button(page, 'Take over from here').click();
  await expect.poll(() => page.evaluate(() => window.bulwark?.game.tick)).toBe(20);
  await press(page, ...TURNS);
  expect(await tick(page)).toBeGreaterThan(20);
  expect(await stored(page)).toMatchObject(before);
  // The next game is the player's own, and counts.
  await button(page, 'Restart').click();
  for (let i = 0; i < 5; i++) await press(page, ...TURNS);
  await expect(page.locator('dd').last()).toHaveText(`${(await state(page)).score}`);
  await open(page, 'classic');
  expect(await hash(page)).toBe(own);
});

test('what earlier rules of Siege and the sandbox wrote is drawn by today’s views', async ({ page }) => {
  for (const [id, name] of [
    ['siege', 'replay-v2-siege.json'],
    ['sandbox', 'release-2/replay-sandbox.json'],
  ]) {
    await page.goto('./');
    await upload(page, 'Open a replay', readFileSync(`tests/fixtures/${name}`, 'utf8'));
    await page.waitForFunction(
      (wanted) => window.bulwark?.player.shown.rules.id === wanted && bulwark.player.shown.tick > 20,
      id,
    );
    await expect(viewer(page)).toBeVisible();
  }
});

test('a picked or dropped replay opens on the page of its own game', async ({ page }) => {
  await page.goto('./');
  await upload(page, 'Open a replay', sample('gravity'));
  await expect(viewer(page)).toBeVisible();
  await dropFile(page, sample('invaders'));
  await expect(page).toHaveURL(/#\/invaders$/);
  await page.waitForFunction(() => window.bulwark?.player.mode === 'replay' && bulwark.player.shown.tick > 5);
  await button(page, 'Close replay').click();
  await expect(viewer(page)).toHaveCount(0);
});

test('a bad file or link names its cause as text, and the game goes on', async ({ page }) => {
  await open(page, 'classic?seed=1');
  const file = JSON.parse(sample('classic'));
  const cases = [
    [sample('classic').slice(0, 300), 'cut off'],
    [JSON.stringify({ ...file, version: 7 }), 'newer'],
    [JSON.stringify({ ...file, finalHash: '0'.repeat(16) }), 'part between ticks'],
    [JSON.stringify({ ...file, game: '<img src=x>' }), '<img src=x>'],
  ];
  for (const [text, cause] of cases) {
    await dropFile(page, text);
    await expect(notices(page).last()).toContainText(cause);
  }
  await press(page, ...TURNS);
  expect((await state(page)).moves).toBeGreaterThan(1);
  await page.goto('./#/classic?replay=99.abc');
  await ready(page);
  await expect(notices(page).last()).toContainText('cut off');
});

test('a long replay is shown unplayed, and ends with a notice where a hash is wrong', async ({ page }) => {
  const game = startGame(invaders, { seed: 1 });
  while (game.tick < 1000) game.step();
  const file = JSON.parse(game.toReplay());
  file.hashes[3] = '0'.repeat(16);
  await open(page, 'invaders');
  await dropFile(page, JSON.stringify(file));
  await expect(viewer(page)).toContainText('/ 0:16');
  await page.getByLabel('Replay position').fill('1000');
  await expect(notices(page).last()).toContainText(
    "The replay ends here. The game and the replay's hashes part between ticks 512 and 768",
  );
  await expect(viewer(page)).toContainText('0:12 / 0:12');
});

test('the viewer leaves room for the game on a phone, and Space pauses it', async ({ page }) => {
  await open(page, 'classic');
  await dropFile(page, sample('classic'));
  await viewer(page).waitFor();
  await press(page, 'Space');
  await expect(button(page, 'Play')).toBeVisible();
  for (const [width, height] of [
    [320, 568],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await page.locator('canvas').boundingBox()).height).toBeGreaterThan(250);
    await expect(button(page, 'Close replay')).toBeInViewport({ ratio: 1 });
  }
});

test('a link opens when it is percent-encoded, quoted in mail, or entered with Enter', async ({ page }) => {
  const link = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();
  const fragment = link.split('#')[1];
  const quoted = `> ${link.match(/.{1,60}/g).join('\n> > ')}`;
  const spellings = [
    fragment.replace('=', '%3D'),
    fragment.replace('?', '%3F'),
    fragment.replaceAll('-', '%2D').replaceAll('.', '%2E'),
    encodeURIComponent(encodeURIComponent(fragment)),
    quoted.split('#')[1],
  ];
  for (const spelling of spellings) {
    await page.goto('./#/settings');
    await page.evaluate((hash) => Object.assign(location, { hash }) && null, spelling);
    await expect(viewer(page), spelling.slice(0, 40)).toBeVisible();
  }
  await button(page, 'Close replay').click();
  await choose(page, 'Replay');
  await page.getByLabel('Link to a replay').fill(quoted);
  await press(page, 'Enter');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
});

test('“Copy link” reaches the clipboard within the press, as Safari demands', async ({ page }) => {
  await open(page, 'classic');
  await press(page, ...TURNS);
  await page.evaluate(() => {
    const duringClick = async () => {
      if (window.event?.type !== 'click') throw new DOMException('Too late', 'NotAllowedError');
    };
    Object.assign(navigator.clipboard, { write: duringClick, writeText: duringClick });
  });
  await choose(page, 'Replay');
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
});

test('Storm’s viewer shows the score, and a take-over says that it is not saved', async ({ page }) => {
  await open(page, 'storm?bullets=10');
  await dropFile(page, sample('storm'));
  const game = openReplay(storm, sample('storm'));
  await page.getByLabel('Replay position').fill(String(game.tick));
  await expect(page.locator('.game-scores dd').first()).toHaveText(game.describe().score.toLocaleString('en'));
  await expect(page.locator('.game-scores')).toBeVisible();
  await button(page, 'Take over from here').click();
  await expect(notices(page)).toHaveText([/Storm is not saved/]);
  await open(page, 'classic');
  await expect(notices(page)).toHaveCount(0);
});

test('Invaders taken over at its first or last tick shows that game, not the demonstration', async ({ page }) => {
  const game = startGame(invaders, { seed: 1 });
  while (game.describe().stage !== 'over') game.step({ fire: game.tick % 2 === 0, right: game.tick % 400 < 200 });
  for (const [at, words] of [
    [0, 'Paused'],
    [game.tick, `Game Over!${game.describe().score} points.`],
  ]) {
    await open(page, 'invaders');
    await dropFile(page, game.toReplay());
    await page.getByLabel('Replay position').fill(String(at));
    await button(page, 'Take over from here').click();
    await expect(page).toHaveURL(/taken/);
    await expect(page.getByText(words)).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => [window.bulwark?.player.mode, window.bulwark?.player.shown.tick]))
      .toEqual(['play', at]);
  }
});

test('a replay or a link that cannot be had is not offered, and the dialog says why', async ({ page }) => {
  await open(page, 'storm?bullets=10');
  await page.evaluate(() => {
    while (bulwark.game.tick <= 200_000) bulwark.game.step({});
  });
  await choose(page, 'Replay');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/too long/);
  for (const name of ['Save as file', 'Copy link']) await expect(button(page, name)).toBeDisabled();
});
