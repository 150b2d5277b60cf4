import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import axe from 'axe-core';
import { figuresOf } from '../../lib/src/devtools/benchmark/figures.js';

const FIXTURE = readFileSync(new URL('../fixtures/report-v1.json', import.meta.url), 'utf8');
const RUN_TIMEOUT_MS = 60_000;

let errors: string[];

test.beforeEach(async ({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto('./#/bench');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(8);
});

test.afterEach(() => expect(errors).toEqual([]));

async function openReport(page: Page, name: string, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a report' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function download(page: Page, label: string): Promise<string> {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: label }).click();
  return readFileSync(await (await started).path(), 'utf8');
}

function findViolations(page: Page): Promise<string[]> {
  return page.evaluate(`${axe.source}; axe.run().then(({ violations }) => violations.map(({ id }) => id))`);
}

test('measures a scene, exports it, and compares it with a report', async ({ page }) => {
  test.setTimeout(2 * RUN_TIMEOUT_MS);
  for (const name of ['2048', 'Storm 1k', 'Storm 10k', 'Storm 100k', 'Avalanche', 'Siege', 'Diggers'])
    await page.getByLabel(name).uncheck();
  await page.getByLabel('Renderer').selectOption('canvas');
  await page.getByLabel('Length').selectOption('1');
  await page.getByRole('button', { name: 'Run' }).press('Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeFocused({ timeout: RUN_TIMEOUT_MS });
  const scenes = page.getByRole('table', { name: 'All scenes' }).getByRole('rowheader');
  await expect(scenes).toHaveText(['Invaders Canvas']);
  await expect(page.locator('canvas')).toHaveCount(2);

  const report = JSON.parse(await download(page, 'Export JSON'));
  expect(report).toMatchObject({ void: null, scenes: [{ plannedFrames: 60, rendererName: 'Canvas 2D' }] });
  expect(report.scenes[0].rounds).toHaveLength(5);
  expect((await download(page, 'Export CSV')).trim().split('\n')).toHaveLength(2);

  await openReport(page, 'old.json', FIXTURE.replace(/"browser": "[^"]*"/, '"browser": "Mosaic 2"'));
  await expect(page.getByRole('table', { name: 'Changes' }).getByRole('rowheader')).toHaveText([
    'Invaders on Canvas',
    'Simulation',
    'Draw',
    'Interval',
  ]);
  await expect(page.getByText('The browser differs: Mosaic 2 before')).toBeVisible();
  expect(await findViolations(page)).toEqual([]);

  // A round that ran out of time has fewer frames. The mean of all frames is 2, and that of the rounds' means 3.5.
  const roundOf = (drawMs) => ({ simulationMs: drawMs, drawMs, intervalMs: drawMs, gpuMs: [] });
  const rounds = [roundOf([1, 1, 1, 1]), roundOf([6])];
  Object.assign(report.scenes[0], { rounds, ...figuresOf(rounds, 60) });
  await openReport(page, 'uneven.json', JSON.stringify(report));
  const now = await page.getByRole('table', { name: 'All scenes' }).getByRole('cell').nth(4).textContent();
  const draw = page.getByRole('table', { name: 'Changes' }).getByRole('row', { name: 'Draw' });
  await expect(draw.getByRole('cell')).toHaveText([/./, /./, /./, '2.00', now]);
});

test('a WebGL run has GPU times, and is void if the tab was hidden', async ({ page }) => {
  test.setTimeout(RUN_TIMEOUT_MS);
  // Software WebGL has no timer query, so this one says that every frame took 2 ms.
  await page.evaluate(`
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension } = gl;
    gl.getExtension = function (name) {
      return name.includes('timer_query') ? { GPU_DISJOINT_EXT: gl.RASTERIZER_DISCARD } : getExtension.call(this, name);
    };
    gl.beginQuery = gl.endQuery = () => {};
    gl.getQueryParameter = () => 2e6;
    undefined`);
  // A headless tab is never hidden, so the page is only told so.
  await page.evaluate(`
    const run = bulwarkBench.run({ sceneIds: ['invaders'], ramp: false, renderer: 'webgl', seconds: 0.5 });
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    run`);
  await expect(page.getByText('Void. The tab was hidden during the run.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^GPU/ }).getByRole('cell')).toHaveText(new Array(5).fill('2.00'));
});

test('cancelling or leaving ends the run and frees the stage', async ({ page }) => {
  const run = page.getByRole('button', { name: 'Run' });
  await run.click();
  await expect(page.locator('canvas')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page.getByText('The run was cancelled.')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(run).toBeFocused();

  await run.click();
  const canvas = await page.locator('canvas').elementHandle();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => canvas?.evaluate((element) => element.closest('.bench-stage') === null)).toBe(true);
  expect(await page.evaluate('typeof bulwarkBench')).toBe('undefined');
});

test('names what is wrong with a file, and shows a report’s text as text on a small dark screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await openReport(page, 'half.json', FIXTURE.slice(0, 900));
  await expect(page.getByText('half.json was not opened. The benchmark report is cut off')).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.json'));
      return transfer;
    },
    FIXTURE.replace('"Invaders"', '"<b>bold</b>"'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('rowheader', { name: '<b>bold</b>' })).toBeVisible();
  await expect(page.getByText(/Largest Storm on Canvas: .* over 3 repeats/)).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await findViolations(page)).toEqual([]);
});
