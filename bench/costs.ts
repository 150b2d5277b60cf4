// What the built site costs in Chromium: download, garbage, uploads, the overlay and saves.
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import type { Bitmap } from 'bulwark-engine';
import type { BitmapSprite } from 'bulwark-engine/render';
import type { Player } from 'bulwark-engine/runtime';
import { serve } from '../src/cli/serve.ts';
import { summarize } from '../src/devtools/statistics.ts';
import { launchChromium } from './browser.ts';
import { printFigure } from './figures.ts';

declare const bulwark: { player: Player };

const DOWNLOAD_LIMIT_KB = 165;
const WELCOME_LIMIT_KB = 25;
const GARBAGE_LIMIT_KB = 10;
const RENDERERS = ['webgl', 'canvas'];
const GARBAGE_FRAMES = 300;
const OVERLAY_ROUNDS = 3;
const OVERLAY_FRAMES = 120;
const FRAME_MS = 1000 / 60;

const asked = process.argv.slice(2);
const site = await serve('dist');
const browser = await launchChromium();

async function visit(route: string, measure: (page: Page, responses: Response[]) => Promise<void>): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(`${site.address}#/${route}`);
  await (route ? page.waitForFunction(() => 'bulwark' in window) : page.getByText("Let's play!").waitFor());
  await measure(page, responses);
  await page.close();
}

function passFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(
    (frames) =>
      new Promise<void>((resolve) => {
        let left = frames;
        const next = (): unknown => (left-- > 0 ? requestAnimationFrame(next) : resolve());
        next();
      }),
    count,
  );
}

async function download(game: string, renderer = ''): Promise<void> {
  await visit(game && `${game}?renderer=${renderer}`, async (page, responses) => {
    if (game && (await page.evaluate(() => bulwark.player.stage.kind)) !== renderer)
      throw new Error(`The ${renderer} renderer did not start.`);
    await passFrames(page, 2);
    const counted = responses.filter((response) => game || response.url().endsWith('.js'));
    const sizes = await Promise.all(counted.map(async (response) => gzipSync(await response.body()).length));
    const [kB, limit] = [sizes.reduce((a, b) => a + b) / 1000, game ? DOWNLOAD_LIMIT_KB : WELCOME_LIMIT_KB];
    const what = game ? `Download to the first frame of ${game}, ${renderer}` : 'Script of the welcome page';
    printFigure(what, `${kB.toFixed(1)} kB gzipped`, { text: `at most ${limit} kB`, met: kB <= limit });
  });
}

async function garbage(route: string): Promise<void> {
  await visit(route, async (page) => {
    await page.evaluate(() => {
      // Software WebGL would take minutes over these frames. Rasterising makes no garbage in the page.
      const { renderer } = bulwark.player.stage;
      if ('gl' in renderer) renderer.gl.drawElements = renderer.gl.drawElementsInstanced = () => {};
    });
    await passFrames(page, 2 * GARBAGE_FRAMES);
    const session = await page.context().newCDPSession(page);
    await session.send('HeapProfiler.startSampling', {
      samplingInterval: 512,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await passFrames(page, GARBAGE_FRAMES);
    const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
    const total = (node: typeof head): number =>
      node.children.reduce((sum, child) => sum + total(child), node.selfSize);
    const kB = total(head) / GARBAGE_FRAMES / 1000;
    printFigure(`Garbage, \`${route}\``, `${kB.toFixed(1)} kB a frame`, {
      text: `under ${GARBAGE_LIMIT_KB} kB`,
      met: kB < GARBAGE_LIMIT_KB,
    });
  });
}

async function crater(renderer: string): Promise<void> {
  await visit(`storm?bullets=1&renderer=${renderer}`, async (page) => {
    const share = await page.evaluate(() => {
      const { stage } = bulwark.player;
      // The built site exports no classes, so they are taken from Storm's terrain.
      const terrain = stage.root.children[0].children[1] as BitmapSprite;
      const bitmap = new (terrain.bitmap.constructor as typeof Bitmap)(2048, 2048);
      bitmap.fillRect(0, 0, 2048, 2048);
      const sprite = stage.root.addChild(new (terrain.constructor as typeof BitmapSprite)(bitmap));
      stage.render();
      const before = sprite.uploadedBytes;
      bitmap.eraseCircle(500, 500, 32);
      stage.render();
      const bytesPerPixel = stage.kind === 'webgl' ? 1 : 4;
      return (100 * (sprite.uploadedBytes - before)) / (bitmap.pixels.length * bytesPerPixel);
    });
    printFigure(`Crater of radius 32 in 2048x2048, ${renderer}`, `${share.toFixed(2)}% uploaded`, {
      text: 'under 1%',
      met: share < 1,
    });
  });
}

/** All of the main thread's time, layout and painting included, with the overlay shut and open by turns. */
async function overlay(route: string): Promise<void> {
  await visit(route, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async (): Promise<number> =>
      1000 *
      ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
        Number.NaN);
    const samples: number[][] = [[], []];
    for (let turn = 0; turn < 2 * OVERLAY_ROUNDS; turn++) {
      await passFrames(page, 60);
      const beforeMs = await busyMs();
      await passFrames(page, OVERLAY_FRAMES);
      samples[turn % 2].push(((await busyMs()) - beforeMs) / OVERLAY_FRAMES);
      await page.keyboard.press('F3');
    }
    const [shut, open] = samples.map((each) => summarize(each).p50);
    const percent = (100 * (open - shut)) / FRAME_MS;
    printFigure(
      `Open overlay, \`${route}\``,
      `${(open - shut).toFixed(2)} ms a frame, ${percent.toFixed(1)}% at 60 Hz`,
      {
        text: 'under 3%',
        met: percent < 3,
      },
    );
  });
}

async function saves(): Promise<void> {
  await visit('classic?size=8&seed=1', async (page) => {
    const times = await page.evaluate(() => {
      const { player } = bulwark;
      const byMove: number[] = [];
      for (let i = 0; player.game.tick < 20_100; i++) {
        const startMs = performance.now();
        if (player.send({ move: ['left', 'down', 'right', 'up'][i % 4] })) byMove.push(performance.now() - startMs);
      }
      return byMove;
    });
    for (const move of [20, 20_000]) {
      const { p50, max } = summarize(times.slice(move, move + 100));
      printFigure(
        `A move of 8x8 2048 and its save, from move ${move} on`,
        `median ${p50.toFixed(2)} ms, worst ${max.toFixed(1)} ms`,
      );
    }
  });
}

const PARTS: Record<string, () => Promise<void>> = {
  async download() {
    await download('');
    for (const renderer of RENDERERS) {
      for (const game of ['classic', 'gravity', 'invaders', 'storm', 'siege']) await download(game, renderer);
    }
  },
  async garbage() {
    for (const renderer of RENDERERS) {
      for (const route of ['storm?bullets=100000', 'invaders?wave=1']) await garbage(`${route}&renderer=${renderer}`);
    }
  },
  async crater() {
    for (const renderer of RENDERERS) await crater(renderer);
  },
  async overlay() {
    for (const route of ['invaders', 'storm?bullets=10000']) await overlay(route);
  },
  saves,
};

try {
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". Name any of: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Chromium ${browser.version()}. All parts take about two minutes.`);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
} finally {
  await browser.close();
  site.server.close();
}
