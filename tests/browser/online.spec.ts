// The site's matches, between separate profiles and through the real relay.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { sandbox } from '../../lib/src/games/index.js';
import { openReplay } from '../../lib/src/index.js';
import { startRelay } from '../../lib/src/relay/index.js';
import { banner, hideTab, inMatch, invite, test } from './online.ts';
import { button, choose, download, expect, hash, notices, open, PHONE, pointIn, press, state, tick } from './site.ts';

const counts = async (page) => (await state(page)).counts;
const seatOf = (page) => page.evaluate(() => bulwark.player.seat);

async function draw(page, key, across) {
  await press(page, key);
  await page.mouse.move(...(await pointIn(page.locator('canvas'), across, 0.8)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(page.locator('canvas'), across + 0.05, 0.95)), { steps: 4 });
  await page.waitForTimeout(200);
  await page.mouse.up();
}

test('friends draw together, through a reload, a hidden tab and a late join, and agree on one replay', async ({
  page,
  friend,
}) => {
  await open(page, 'sandbox?scene=empty');
  const link = await invite(page, '<b>Zoë</b>');
  expect(link).toMatch(/\/#\/sandbox\?join=\w{8}$/);
  const second = await friend(link);
  await inMatch(second);
  await expect(notices(page)).toContainText('Player 2 has joined.');
  await button(second, 'Invite').click();
  await expect(second.getByRole('list', { name: 'Players' }).locator('li')).toHaveText([
    '<b>Zoë</b>',
    'Player 2 (you)',
  ]);
  await expect(notices(second)).toContainText('You are Player 2. Press Invite to choose a name.');
  await second.getByLabel('Your name').pressSequentially('Łukasz');
  await press(second, 'Enter');
  await page.waitForFunction(() => bulwark.player.match.seats[1].name === 'Łukasz');

  await draw(page, '8', 0.2);
  await draw(second, '9', 0.6);
  for (const each of [page, second]) await expect.poll(async () => (await counts(each)).steel).toBeGreaterThan(300);
  expect((await counts(second)).stone).toBeGreaterThan(300);

  await second.reload();
  await inMatch(second);
  expect(await seatOf(second)).toBe(1);

  await hideTab(second, true);
  const hiddenAt = await tick(second);
  await draw(page, '7', 0.4);
  await expect.poll(() => tick(page)).toBeGreaterThan(hiddenAt + 150);
  await hideTab(second, false);
  await expect.poll(async () => (await counts(second)).earth).toBeGreaterThan(300);

  const third = await friend(link, PHONE);
  await inMatch(third);
  expect([await seatOf(third), await third.evaluate(() => bulwark.game.world.width)]).toEqual([2, 768]);
  const keyTick = 256 * Math.ceil((await tick(third)) / 256);
  const replays = [];
  for (const each of [page, second, third]) {
    await each.waitForFunction((least) => bulwark.player.match.confirmedTick > least, keyTick);
    await choose(each, 'Replay');
    replays.push(openReplay(sandbox, await download(each, 'Save as file')));
  }
  expect(new Set(replays.map(({ log }) => log.hashes[keyTick / 256])).size).toBe(1);
  expect(replays[2].describe().counts.earth).toBeGreaterThan(300);
});

test('a match cannot be paused, restarted or stepped; a cut is mended; and leaving gives one’s own box back', async ({
  page,
}) => {
  await open(page, 'sandbox?scene=empty');
  await draw(page, '8', 0.2);
  await invite(page, 'Zoë');
  expect((await counts(page)).stone).toBe(0);
  await press(page, 'p', 'Escape', 'F3');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const before = await tick(page);
  await expect.poll(() => tick(page)).toBeGreaterThan(before + 20);
  for (const name of ['Pause', 'Restart', 'Avalanche', 'Step back']) await expect(button(page, name)).toBeHidden();

  const overlay = page.getByRole('region', { name: 'Debug overlay' });
  await overlay.getByLabel('Lag').fill('200');
  await expect(overlay).toContainText(/Ping [2-9]\d\d ms.*Rollbacks.*Up \d+ B\/s/s);
  await overlay.getByLabel('Cut the connection').check();
  await expect(banner(page)).toContainText('Reconnecting');
  await press(page, 'F3');
  await expect(banner(page)).toBeHidden();
  expect(await page.evaluate(() => bulwark.player.match.conditions)).toEqual({ lagMs: 0, jitterMs: 0, isCut: false });

  await button(page, 'Invite').click();
  await button(page, 'Leave the match').click();
  await expect(banner(page)).toContainText('You have left the match.');
  expect(openReplay(sandbox, await download(page, 'Save replay')).hash()).toBe(await hash(page));
  await button(page, 'Play alone').click();
  expect((await counts(page)).stone).toBeGreaterThan(300);
  expect([page.url().includes('join'), await seatOf(page)]).toEqual([false, 0]);
  await expect(button(page, 'Restart')).toBeVisible();
});

test('a wrong code, and another game’s, are refused in words; a typed code joins', async ({ page, friend }) => {
  await open(page, 'examples/online');
  const link = await invite(page, 'Zoë');
  const code = link.slice(-8);
  const other = await friend(link.replace('examples/online', 'sandbox'));
  await expect(banner(other)).toContainText('another game');
  await open(other, 'examples/online?join=00000000');
  await expect(banner(other)).toContainText('no match with this code');
  await button(other, 'Invite').click();
  await other.getByLabel('Or a friend’s code').fill(` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase());
  await press(other, 'Enter');
  await inMatch(other);
  await expect.poll(() => page.evaluate(() => bulwark.game.world.brushes.filter(Boolean).length)).toBe(2);
});

test('a static site says that it has no relay; Settings names one, a link does not, and no other is allowed', async ({
  friend,
}) => {
  const server = createServer(sirv('dist'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [relay, stranger] = [await startRelay({ port: 0 }), await startRelay({ port: 0 })];
  const site = `http://127.0.0.1:${server.address().port}/`;
  try {
    const page = await friend(`${site}?relay=${stranger.url}#/sandbox?join=00000000`);
    await expect(banner(page)).toContainText('This page has no relay');
    await button(page, 'Play alone').click();
    await press(page, 'Space');
    await expect.poll(() => tick(page)).toBeGreaterThan(30);

    await page.goto(`${site}#/settings`);
    await page.getByLabel('Relay').fill('example.com');
    await press(page, 'Enter');
    await expect(page.getByText('not a relay’s address')).toBeVisible();
    await page.getByLabel('Relay').fill(relay.url);
    await Promise.all([page.waitForEvent('load'), button(page, 'Save').click()]);
    await open(page, 'sandbox', site);
    await invite(page, 'Zoë');
    const blocked = page.evaluate(
      (url) =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', () => resolve(true));
          new WebSocket(`${url}/00000000`).onopen = () => resolve(false);
        }),
      stranger.url,
    );
    expect(await blocked).toBe(true);
  } finally {
    server.close();
    await Promise.all([relay.close(), stranger.close()]);
  }
});

test('no game fetches the code of a match before there is one', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasMatchCode = async () =>
    (await Promise.all(scripts)).some((code) => /This match is full|Reconnecting/.test(code));
  for (const game of ['invaders', 'sandbox']) await open(page, game);
  expect(await hasMatchCode()).toBe(false);
  await invite(page, 'Zoë');
  expect(await hasMatchCode()).toBe(true);
});
