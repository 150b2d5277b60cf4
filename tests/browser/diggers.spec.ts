// Diggers through its real page: with a friend over the relay, by touch, and at a shared screen.
import { encode } from 'fast-png';
import { diggers } from '../../lib/src/games/index.js';
import { openReplay } from '../../lib/src/index.js';
import { inMatch, invite, test } from './online.ts';
import {
  button,
  choose,
  download,
  expect,
  fingers,
  hash,
  open,
  PHONE,
  pointIn,
  press,
  ready,
  reload,
  state,
} from './site.ts';

const lesson = (page) => page.locator('.diggers-lesson');
const me = async (page, seat = 0) => (await state(page)).players[seat];

async function newMatch(page, choices) {
  await choose(page, 'New match');
  for (const [label, value] of Object.entries(choices)) await page.getByLabel(label).selectOption({ label: value });
  await button(page, 'Start').click();
}

/** Which of the first two seats change weapon. Crates hand out weapons too, and the dead change none, so it may act again. */
async function seatsArmedBy(page, act) {
  const cursor = await page.evaluate(() => bulwark.game.world.events.total);
  const seats = () =>
    page.evaluate((from) => {
      const armed = new Set();
      bulwark.game.world.events.read(from, ({ type, a }) => type === 'armed' && a < 2 && armed.add(a));
      return [...armed];
    }, cursor);
  await expect.poll(() => act().then(seats)).not.toEqual([]);
  return seats();
}

/** Runs and digs straight towards the other, and points the mouse at them. */
async function hunt(page, seat, held) {
  const { dx, dy, x, y } = await page.evaluate((own) => {
    const [{ players }, { camera, canvas }] = [bulwark.game.describe(), bulwark.player.stage];
    const [dx, dy] = ['x', 'y'].map((axis) => players[1 - own][axis] - players[own][axis]);
    const share = 40 / (Math.hypot(dx, dy) || 1);
    const { x, y } = camera.toScreen(players[own].x + 4 + share * dx, players[own].y + 7 + share * dy);
    const box = canvas.getBoundingClientRect();
    return { dx, dy, x: box.x + (x * box.width) / camera.width, y: box.y + (y * box.height) / camera.height };
  }, seat);
  await page.mouse.move(x, y);
  if (!held.button) await page.mouse.down();
  held.button = true;
  const wanted = { d: dx > 40, a: dx < -40, s: dy > 20 };
  for (const [key, isDown] of Object.entries(wanted)) {
    if (isDown !== (held[key] ?? false)) await page.keyboard[isDown ? 'down' : 'up'](key);
    held[key] = isDown;
  }
}

test('from the welcome page, through an invitation, to a kill that both see, and a rematch', async ({
  page,
  friend,
}) => {
  test.setTimeout(180_000);
  await page.goto('./');
  await page.getByRole('link', { name: /^Diggers/ }).click();
  await ready(page);
  await newMatch(page, { Cave: 'The Mine', Bots: '0', 'Kills to win': '1' });
  const guest = await friend(await invite(page, 'Zoë'));
  await inMatch(guest);
  const both = [page, guest];
  for (const each of both) {
    await expect(each.getByRole('region', { name: 'Lobby' }).locator('li')).toHaveCount(2);
    await each.evaluate(() => Object.assign(bulwark.player.match.conditions, { lagMs: 100 }));
  }
  await press(page, 'Enter');
  await expect(guest.getByRole('region', { name: 'Lobby' })).toContainText('Zoë ✓');
  await button(guest, 'Ready').click();

  const held = [{}, {}];
  const scores = (each) => each.getByRole('region', { name: 'Scores' });
  while (!(await scores(guest).isVisible())) {
    await Promise.all(both.map((each, seat) => hunt(each, seat, held[seat])));
    await page.waitForTimeout(50);
  }
  for (const each of both) await each.mouse.up();
  for (const each of both) {
    await expect(scores(each)).toContainText(/wins?!Best kill: (Zoë|You|Player 2) \w+/);
    expect((await state(each)).players.map(({ kills }) => kills)).toContain(1);
    await each.waitForFunction(() => bulwark.game.tick > bulwark.game.world.match.since + 90);
  }
  await press(guest, 'Enter');
  await button(page, 'Rematch').click();
  for (const each of both)
    await expect.poll(() => state(each)).toMatchObject({ phase: 'playing', round: 1, theme: 'grotto' });
  await guest.waitForFunction(() => bulwark.player.match.confirmedTick > bulwark.game.world.match.since + 1);
  await choose(guest, 'Replay');
  expect(openReplay(diggers, await download(guest, 'Save as file')).describe().round).toBe(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('thumbs run, fire, rope, dig and change weapon, and the lessons speak of them', async ({ page }) => {
    await open(page, 'diggers?seed=3&bots=0');
    await page.evaluate(() => {
      window.heard = new Set();
      bulwark.player.on('event', ({ type }) => heard.add(type));
    });
    const hear = (type) => page.waitForFunction((wanted) => heard.has(wanted), type);
    const touch = await fingers(page);
    const [move, aim] = ['Move', 'Fire'].map((label) => page.locator(`[data-label=${label}]`));
    const { x } = await me(page);
    await expect(lesson(page)).toContainText('left stick');
    await touch('Start', await pointIn(move, x > 640 ? 0.05 : 0.95), await pointIn(aim, 0.5, 0.05));
    await hear('fired');
    await expect.poll(async () => Math.abs((await me(page)).x - x)).toBeGreaterThan(20);
    await touch('End');
    await expect(lesson(page)).toContainText('Hold Rope');
    for (const [place, type] of [
      [page.getByText('Rope', { exact: true }), 'hooked'],
      [page.getByText('Swap', { exact: true }), 'armed'],
    ]) {
      await touch('Start', await pointIn(place));
      await hear(type);
      await touch('End');
    }
    await touch('Start', await pointIn(move, 0.5, 0.95));
    await hear('dug');
  });
});

test('two share a screen on a dropped picture, by keys and a gamepad, and go on after a reload', async ({ page }) => {
  await open(page, 'diggers?bots=2');
  const data = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 200, 90, 30, 255, 200, 90, 30, 255);
  await newMatch(page, { 'People at this screen': '2' });
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'cave.png', { type: 'image/png' }));
      document
        .querySelector('canvas')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...encode({ width: 2, height: 2, data })],
  );
  await page.waitForFunction(() => bulwark.game.options.picture && bulwark.game.tick > 130);
  await expect(button(page, 'Invite')).toBeHidden();
  expect(await page.evaluate(() => bulwark.game.world.ground.colorAt(640, 560))).toBe(0xc85a1e);
  expect(await seatsArmedBy(page, () => press(page, 'Slash'))).toEqual([1]);
  const holdBumper = (isHeld) =>
    page.evaluate(async (isHeld) => {
      const buttons = Array.from({ length: 17 }, (_, i) => ({
        pressed: isHeld && i === 5,
        value: +(isHeld && i === 5),
      }));
      navigator.getGamepads = () => [
        { id: 'pad', index: 0, mapping: 'standard', connected: true, axes: [0, 0, 0, -1], buttons },
      ];
      for (const until = bulwark.game.tick + 3; bulwark.game.tick < until; ) await new Promise(requestAnimationFrame);
    }, isHeld);
  expect(await seatsArmedBy(page, () => holdBumper(false).then(() => holdBumper(true)))).toEqual([1]);
  await page.waitForFunction(() => {
    const { Intent, diggers } = bulwark.game.world;
    return Math.abs(Intent.aim[diggers[1]] - 270) <= 20;
  });
  await press(page, 'p');
  const left = await hash(page);
  await reload(page);
  expect(await hash(page)).toBe(left);
  await press(page, 'Space');
  expect(await seatsArmedBy(page, () => press(page, 'q'))).toEqual([0]);
  expect((await state(page)).players.map(({ isBot }) => isBot)).toEqual([false, false, true, true]);
});

test('a blast shakes and flashes, but not with reduced motion', async ({ page }) => {
  await open(page, 'diggers?seed=3&bots=0&renderer=canvas');
  const blast = (reducedMotion) =>
    page.evaluate((isReduced) => {
      const { player, game } = bulwark;
      player.setDisplay({ reducedMotion: isReduced });
      player.load(game, { waitMs: Number.POSITIVE_INFINITY });
      const { camera, canvas } = player.stage;
      const whites = () => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, i) => i % 4 === 0 && value > 250 && data[i + 1] > 220).length;
      };
      const places = new Set();
      const nowMs = performance.now();
      for (let i = 0; i < 3; i++) player.screen.draw(nowMs + 16 * i, 0);
      const before = whites();
      player.screen.deliver({ type: 'exploded', a: camera.x, b: camera.y, c: 28 });
      for (let i = 0; i < 8; i++) {
        player.screen.draw(nowMs + 16 * (i + 3), 0);
        places.add(JSON.stringify(camera.world.toGlobal({ x: 0, y: 0 })));
      }
      return { shakes: places.size > 1, flashes: whites() > before + 200 };
    }, reducedMotion);
  await page.waitForFunction(() => bulwark.game.tick > 20);
  expect(await blast(false)).toEqual({ shakes: true, flashes: true });
  expect(await blast(true)).toEqual({ shakes: false, flashes: false });
});

test('the instructions begin with Diggers, and the page’s description names it first', async ({ page }) => {
  await page.goto('./#/instructions');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Diggers');
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /^Diggers/);
});
