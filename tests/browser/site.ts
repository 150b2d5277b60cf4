// What the browser tests share. Any uncaught error, or breach of the content security policy, fails the test.
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };
export const RENDERERS = ['webgl', 'canvas'];
export const GAMES = ['diggers', 'siege', 'classic', 'gravity', 'invaders', 'storm', 'sandbox'];
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on(
      'console',
      (message) => /Content Security Policy|GL_INVALID|PixiJS/.test(message.text()) && errors.push(message.text()),
    );
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Opens a game's page and waits until it takes input. */
export async function open(page, route, base = './') {
  await page.evaluate(() => Object.assign(window, { left: window.bulwark })).catch(() => {});
  await page.goto(`${base}#/${route}`);
  await ready(page);
}

export const ready = (page) =>
  page.waitForFunction(() => window.bulwark && window.bulwark !== window.left, null, { polling: 30 });

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export const state = (page) => page.evaluate(() => bulwark.game.describe());
export const tick = (page) => page.evaluate(() => bulwark.game.tick);
export const hash = (page) => page.evaluate(() => bulwark.game.hash());
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const notices = (page) => page.locator('.bulwark-notices p');

/** Picks an item of a game's menu. */
export async function choose(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog', { name: 'Menu' }).getByText(name).click();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const TURNS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

export const scoresOnScreen = (page) => page.locator('.game-scores dd');

/** Plays Classic by keyboard up to a score, and returns the score that it reached. */
export async function scoreSome(page, least = 8) {
  for (let i = 0; (await state(page)).score < least; i++) await press(page, TURNS[i % 4]);
  return (await state(page)).score;
}

/** The tiles' values as the page gives them to a screen reader. */
export const boardOnScreen = (page) => page.getByRole('table', { name: 'Board' }).textContent();

/**
 * Leaves no room in localStorage, and from then on no tab's database takes a game. Returns the function that makes room.
 * Chromium would notice a lower quota only after half a minute, so the transaction is aborted here as it would be there.
 */
export async function fillStorage(page) {
  const refuseWhileFull = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      const isFull = Object.keys(localStorage).some((key) => key.startsWith('filler'));
      if (isFull && this.name === 'summaries') this.transaction.abort();
      return request;
    };
    if (!navigator.storage) return;
    const { estimate } = navigator.storage;
    navigator.storage.estimate = async () =>
      Object.keys(localStorage).some((key) => key.startsWith('filler'))
        ? { usage: 9, quota: 9 }
        : estimate.call(navigator.storage);
  };
  if (!filledContexts.has(page.context())) {
    await page.context().addInitScript(refuseWhileFull);
    await page.evaluate(refuseWhileFull);
  }
  filledContexts.add(page.context());
  await page.evaluate(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${n++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  return (tab = page) =>
    tab.evaluate(() =>
      Object.keys(localStorage).map((key) => key.startsWith('filler') && localStorage.removeItem(key)),
    );
}
const filledContexts = new WeakSet();

/** The rows of one of the database's tables, by their keys. With `changes`, it first writes those. */
export const storedRows = (page, table, changes = {}, name = 'bulwark') =>
  page.evaluate(
    async ([table, changes, name]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      if (!(await indexedDB.databases()).some((each) => each.name === name)) return {};
      const database = await done(indexedDB.open(name));
      const rows = database.transaction(table, 'readwrite').objectStore(table);
      for (const [key, row] of Object.entries(changes)) rows.put(row, key);
      const [keys, values] = await Promise.all([done(rows.getAllKeys()), done(rows.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    },
    [table, changes, name],
  );

/** Waits until the page's last move is in a save, and no longer in a tail. */
export const savesSettled = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':tail:')), null, { polling: 30 });

/** Makes the browser as it was before the first visit, and shows the settings. */
export async function newProfile(page) {
  await page.goto('./#/settings');
  // First, since a tab stores the games that it holds as it goes.
  await page.reload();
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => indexedDB.deleteDatabase('bulwark').addEventListener('success', resolve));
  });
  await page.reload();
}

export const dropFile = (page, text) =>
  page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'dropped.json'));
    document
      .querySelector('h1')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

/** `board=…` for an address, from rows of values with "." for an empty cell. */
export const boardQuery = (...rows) =>
  `board=${JSON.stringify(rows.map((row) => row.split(' ').map((cell) => Number(cell) || 0)))}`;

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export async function upload(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** What is on the screen in an element, as 0xRRGGBB for each device pixel. */
export async function screenPixels(page, locator = page.locator('canvas').first()) {
  const png = await locator.screenshot();
  const { width, height, bytes } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context.getImageData(0, 0, image.width, image.height).data]));
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return { width: image.width, height: image.height, bytes: reader.result.split(',')[1] };
  }, png.toString('base64'));
  const data = Buffer.from(bytes, 'base64');
  return { width, height, data, at: (x, y) => data.readUIntBE((Math.floor(y) * width + Math.floor(x)) * 4, 3) };
}

/** Puts the page's frames under the test's control: `runFrames(count, ms)` in the page then runs them. */
export const takeOverFrames = (page) =>
  page.addInitScript(() => {
    let waiting = new Map();
    let [nowMs, id] = [1000, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrames = (count, ms = 1000 / 60) => {
      for (let i = 0; i < count; i++) {
        const due = waiting;
        waiting = new Map();
        nowMs += ms;
        for (const callback of due.values()) callback(nowMs);
      }
    };
  });

/** For a test that runs thousands of frames and looks at no pixel: one frame in 15 is painted. The view follows all. */
export async function openPaintingLess(page, route) {
  await open(page, route);
  await page.evaluate(() => {
    const { stage } = bulwark.player;
    const render = stage.render.bind(stage);
    let frames = 0;
    stage.render = () => frames++ % 15 === 0 && render();
  });
}

export const runFrames = (page, count) => page.evaluate((n) => window.runFrames(n), count);

/** A seek is spread over as many frames as this machine needs. */
export const finishSeek = (page) =>
  page.evaluate(() => {
    do window.runFrames(1);
    while (bulwark.player.seeking);
  });

/** Real touches: each call lists the fingers that are down, as [x, y]. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.first().boundingBox();
  return [x + width * across, y + height * down];
}
