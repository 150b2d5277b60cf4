import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../lib/src/cli/serve.js';
import {
  choose,
  expect,
  GAMES,
  hash,
  notices,
  open,
  press,
  reload,
  runFrames,
  savesSettled,
  TURNS,
  takeOverFrames,
  test,
  tick,
} from './site.ts';

async function playEverything(page, base) {
  for (const game of GAMES) {
    await open(page, `${game}?debug`, base);
    await press(page, 'Space', 'j', ...TURNS);
    await expect.poll(() => tick(page)).toBeGreaterThan(0);
    await expect(page.getByRole('region', { name: 'Debug overlay' })).toBeVisible();
  }
  await open(page, 'classic', base);
  await press(page, 'h');
  await expect(page.locator('.board-strip')).toContainText('Hint');
  expect(page.workers()).toHaveLength(1);
  for (const route of ['bench', 'settings', 'instructions']) {
    await page.goto(`${base}#/${route}`);
    await expect(page.locator('h1')).toContainText(new RegExp(route, 'i'));
  }
  await expect
    .poll(() =>
      page
        .locator('img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(1200);
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  async function hostCopy(page, info) {
    const root = info.outputPath('host');
    const folder = join(root, 'some/path');
    mkdirSync(folder, { recursive: true });
    cpSync('dist', folder, { recursive: true });
    writeFileSync(join(root, 'index.html'), '');
    const { address, server } = await serve(root);
    await page.goto(`${address}some/path/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const stop = () => server.close().closeAllConnections();
    return { base: `${address}some/path/`, folder, stop };
  }

  async function publishUpdate(page, folder) {
    // A new version: the page says so, and a lazy file of the old one is gone from the server.
    const overlay = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('overlay'));
    renameSync(join(folder, 'assets', overlay), join(folder, 'assets/overlay-next.js'));
    const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
    edit('index.html', (html) => html.replace('<body>', '<body id="next">'));
    edit('sw.js', (code) => code.replace(overlay, 'overlay-next.js').replace(/("index.html",revision:")/, '$1next'));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
  }

  test('under a sub-path, it is installable, and whole with the server gone', async ({ page, context }, info) => {
    const { base, stop } = await hostCopy(page, info);
    const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
    stop();
    await page.reload();
    await playEverything(page, base);
  });

  test('an update waits for the game to be left, and never mixes versions', async ({ page }, info) => {
    const { base, folder, stop } = await hostCopy(page, info);
    await open(page, 'classic', base);
    await press(page, ...TURNS);
    const before = await hash(page);

    await publishUpdate(page, folder);
    await reload(page);
    await press(page, 'F3');
    await expect(page.getByRole('region', { name: 'Debug overlay' })).toBeVisible();
    await press(page, 'F3');
    expect(await page.locator('#next').count()).toBe(0);
    await page.evaluate(() => {
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (message) {
        sessionStorage.inputHeld = document.body.inert;
        postMessage.call(this, message);
      };
    });
    await page.getByRole('link', { name: 'Home' }).click();
    await expect(page.locator('#next')).toHaveCount(1);
    expect(await page.evaluate(() => sessionStorage.inputHeld), 'no game can begin before the reload').toBe('true');
    await open(page, 'classic', base);
    expect(await hash(page)).toBe(before);
    stop();
  });

  test('an update that the browser puts off does not reload a game', async ({ page }, info) => {
    const { base, folder, stop } = await hostCopy(page, info);
    await page.evaluate(() => {
      ServiceWorker.prototype.postMessage = () => Object.assign(window, { asked: true });
    });
    await publishUpdate(page, folder);
    await page.waitForFunction(() => window.asked && !document.body.inert);
    await open(page, 'classic', base);
    // The event alone: the real handover could be put off again by the game's own requests.
    const reloads = await page.evaluate(() => {
      let count = 0;
      navigation.addEventListener('navigate', ({ navigationType }) => {
        if (navigationType === 'reload') count++;
      });
      navigator.serviceWorker.dispatchEvent(new Event('controllerchange'));
      return count;
    });
    expect(reloads).toBe(0);
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Home' }).click()]);
    stop();
  });
});

test('the single file plays everything from disk, and the built index.html leads to it', async ({ page }) => {
  await page.goto(`${pathToFileURL(resolve('dist/index.html'))}#/settings`).catch(() => {});
  await expect(page).toHaveURL(/standalone.html#\/settings$/);
  const base = pathToFileURL(resolve('dist/standalone.html')).href;
  await playEverything(page, base);
  await open(page, 'classic', base);
  await press(page, ...TURNS);
  await savesSettled(page);
  const played = await hash(page);
  await reload(page);
  expect([await hash(page), await notices(page).count()]).toEqual([played, 0]);
});

test('the repository’s index.html, from disk, says which command to run', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('index.html')).href);
  await expect(page.getByText('npm start')).toBeVisible();
});

test('the policy forbids eval', async ({ page }) => {
  await page.goto('./');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').first().getAttribute('content');
  expect(policy).toContain("default-src 'self'");
  expect(policy.match(/'[\w-]*unsafe[\w-]*'/g)).toEqual(["'wasm-unsafe-eval'"]);
});

test('Storm uses SIMD, and plays the same game where WebAssembly cannot start', async ({ context }) => {
  const play = async (prepare) => {
    const page = await context.newPage();
    await page.addInitScript(prepare);
    await takeOverFrames(page);
    await open(page, 'storm?seed=1&bullets=5000');
    await runFrames(page, 30);
    return [await page.evaluate(() => Boolean(bulwark.game.world.registry.simd)), await tick(page), await hash(page)];
  };
  const [used, ...game] = await play(() => {});
  expect([used, game[0] > 20]).toEqual([true, true]);
  expect(await play(() => delete window.WebAssembly)).toEqual([false, ...game]);
});

const withoutContexts = (page, refused) =>
  page.addInitScript((pattern) => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return new RegExp(pattern).test(kind) ? null : getContext.call(this, kind, ...rest);
    };
  }, refused);

test('without WebGL2 the canvas is used', async ({ page }) => {
  await withoutContexts(page, 'webgl2');
  await open(page, 'invaders?renderer=webgl');
  await expect(notices(page)).toContainText('canvas is used');
});

test('without any graphics there is an explanation', async ({ page }) => {
  await withoutContexts(page, '.');
  await page.goto('./#/classic');
  await expect(page.getByRole('alert')).toContainText('nothing can be drawn');
});

test('without a worker a hint still comes, and a missing chunk is explained', async ({ page }) => {
  await page.route(/worker|overlay|instructions/, (route) => route.abort());
  await open(page, 'gravity');
  await press(page, 'h', 'F3');
  await expect(page.locator('.board-strip')).toContainText('Hint');
  await expect(notices(page)).toContainText('overlay could not be loaded');
  await choose(page, 'Help');
  await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
});
