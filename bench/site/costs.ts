// What the built site costs in Chromium: download, garbage, uploads, saves and the overlay.
import { gzipSync } from 'node:zlib';
import type { Response } from '@playwright/test';
import type { Bitmap } from 'bulwark-engine';
import type { BitmapSprite } from 'bulwark-engine/render';
import { summarize } from '../../src/devtools/statistics.ts';
import type { Run } from '../run.ts';
import { passFrames, visit } from './game-page.ts';

const DOWNLOAD_LIMIT_KB = 165;
const WELCOME_LIMIT_KB = 25;
const GARBAGE_LIMIT_KB = 10;
const RENDERERS = ['webgl', 'canvas'];
const GARBAGE = { warmUpFrames: 600, rounds: 3, frames: 150 };
const OVERLAY = { rounds: 3, frames: 120 };
const FRAME_MS = 1000 / 60;

export async function site(run: Run): Promise<void> {
  await download(run, '');
  for (const renderer of RENDERERS) {
    for (const game of ['classic', 'gravity', 'invaders', 'storm', 'siege']) await download(run, game, renderer);
  }
  for (const renderer of RENDERERS) {
    for (const route of ['storm?bullets=100000', 'invaders?wave=1'])
      await garbage(run, `${route}&renderer=${renderer}`);
  }
  for (const renderer of RENDERERS) await crater(run, renderer);
  await moves(run);
}

async function download(run: Run, game: string, renderer = ''): Promise<void> {
  const responses: Response[] = [];
  const page = await run.open('site', game && `${game}?renderer=${renderer}`, {}, (blank) =>
    blank.on('response', (response) => responses.push(response)),
  );
  await (game ? page.waitForFunction(() => 'bulwark' in window) : page.getByText("Let's play!").waitFor());
  if (game && (await page.evaluate(() => bulwark.player.stage.kind)) !== renderer) {
    throw new Error(`The ${renderer} renderer did not start.`);
  }
  await passFrames(page, 2);
  const counted = responses.filter((response) => game || response.url().endsWith('.js'));
  const sizes = await Promise.all(counted.map(async (response) => gzipSync(await response.body()).length));
  await page.close();
  const [kB, limit] = [sizes.reduce((a, b) => a + b) / 1000, game ? DOWNLOAD_LIMIT_KB : WELCOME_LIMIT_KB];
  const what = game ? `Download to the first frame of ${game}, ${renderer}` : 'Script of the welcome page';
  run.cost(`${what}, kB`, [kB]);
  run.figure(what, `${kB.toFixed(1)} kB gzipped`, [`at most ${limit} kB`, kB <= limit]);
}

async function garbage(run: Run, route: string): Promise<void> {
  const kBs: number[] = [];
  await visit(run, route, async (page) => {
    await page.evaluate(() => {
      // Software WebGL would take minutes over these frames. Rasterising makes no garbage in the page.
      const { renderer } = bulwark.player.stage;
      if ('gl' in renderer) renderer.gl.drawElements = renderer.gl.drawElementsInstanced = () => {};
    });
    await passFrames(page, GARBAGE.warmUpFrames);
    const session = await page.context().newCDPSession(page);
    while (kBs.length < (run.flags.rounds ?? GARBAGE.rounds)) {
      await session.send('HeapProfiler.startSampling', {
        samplingInterval: 512,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      await passFrames(page, GARBAGE.frames);
      const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
      const total = (node: typeof head): number =>
        node.children.reduce((sum, child) => sum + total(child), node.selfSize);
      kBs.push(total(head) / GARBAGE.frames / 1000);
    }
  });
  const what = `Garbage, \`${route}\``;
  const kB = run.cost(`${what}, kB`, kBs).mean;
  run.figure(what, `${kB.toFixed(1)} kB a frame`, [`under ${GARBAGE_LIMIT_KB} kB`, kB < GARBAGE_LIMIT_KB]);
}

async function crater(run: Run, renderer: string): Promise<void> {
  const share = await visit(run, `storm?bullets=1&renderer=${renderer}`, (page) =>
    page.evaluate(() => {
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
    }),
  );
  const what = `Crater of radius 32 in 2048x2048, ${renderer}`;
  run.cost(`${what}, %`, [share]);
  run.figure(what, `${share.toFixed(2)}% uploaded`, ['under 1%', share < 1]);
}

async function moves(run: Run): Promise<void> {
  const times = await visit(run, 'classic?size=8&seed=1', (page) =>
    page.evaluate(async () => {
      const { player } = bulwark;
      const byMove: number[] = [];
      for (let i = 0; player.game.tick < 20_100; i++) {
        const startMs = performance.now();
        if (!player.send({ move: ['left', 'down', 'right', 'up'][i % 4] })) continue;
        byMove.push(performance.now() - startMs);
        // A rest lets the whole game be saved, as between a player's moves. Each move then writes only what came after.
        if (byMove.length % 2000 === 0) await new Promise((resolve) => setTimeout(resolve, 600));
      }
      return byMove;
    }),
  );
  for (const first of [20, 20_000]) {
    const what = `A move of 8x8 2048 and its save, from move ${first} on`;
    const { p50, max } = run.cost(`${what}, ms`, times.slice(first, first + 100));
    run.figure(what, `median ${p50.toFixed(2)} ms, worst ${max.toFixed(1)} ms`);
  }
}

/** All of the main thread's time, layout and painting included, with the overlay shut and open by turns. */
export async function overlay(run: Run): Promise<void> {
  for (const route of ['invaders', 'storm?bullets=10000']) {
    const samples: number[][] = [[], []];
    await visit(run, route, async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      const busyMs = async (): Promise<number> => {
        const { metrics } = await session.send('Performance.getMetrics');
        return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
      };
      for (let turn = 0; turn < 2 * (run.flags.rounds ?? OVERLAY.rounds); turn++) {
        await passFrames(page, 60);
        const beforeMs = await busyMs();
        await passFrames(page, OVERLAY.frames);
        samples[turn % 2].push(((await busyMs()) - beforeMs) / OVERLAY.frames);
        await page.keyboard.press('F3');
      }
    });
    const what = `Open overlay, \`${route}\``;
    const addedMs = run.cost(`${what}, ms a frame in all`, samples[1]).p50 - summarize(samples[0]).p50;
    const percent = (100 * addedMs) / FRAME_MS;
    run.figure(what, `${addedMs.toFixed(2)} ms a frame, ${percent.toFixed(1)}% at 60 Hz`, ['under 3%', percent < 3]);
  }
}
