// Whether the list of saved games slows down as it grows. The games come in as a player's would, through Import.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { temporaryFolder } from '../builds.ts';
import type { Run } from '../run.ts';
import { passFrames, visit } from './game-page.ts';

const COUNTS = [5, 500];
const ROUNDS = 7;
const IMPORT_TIMEOUT_MS = 300_000;

interface Backup {
  games?: { summary: { about: object } }[];
}

export async function saves(run: Run): Promise<void> {
  const backup = await visit(run, 'siege?seed=1&renderer=canvas', exportSiege);
  const [game] = backup.games ?? [];
  if (!game) throw new Error('This build’s export has no list of games.');
  const path = join(temporaryFolder(), 'copies.json');
  let copies = 0;
  const importCopies = async (page: Page, length: number, total: number): Promise<void> => {
    const games = Array.from({ length }, () => ({
      ...game,
      summary: { ...game.summary, about: { ...game.summary.about, fingerprint: `copy ${copies++}` } },
    }));
    writeFileSync(path, JSON.stringify({ ...backup, games }));
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await (await chooser).setFiles(path);
    await page.getByRole('heading', { name: `${total} games saved` }).waitFor({ timeout: IMPORT_TIMEOUT_MS });
  };

  const works = [];
  for (const count of COUNTS) {
    const page = await run.open('site', 'saves');
    await importCopies(page, count, count);
    await leave(page);
    works.push(async () => {
      const listMs = await page.evaluate(timeAction, 'list' as const);
      await page
        .locator('.saves li')
        .nth(count - 1)
        .waitFor();
      await page.getByRole('button', { name: 'Delete this game' }).first().click();
      const deleteMs = await page.evaluate(timeAction, 'delete' as const);
      await importCopies(page, 1, count);
      await leave(page);
      return [listMs, deleteMs];
    });
  }
  const turns = await run.inTurns(works, ROUNDS);
  ['Listing', 'Deleting one of'].forEach((action, at) => {
    const [few, many] = COUNTS.map(
      (count, i) =>
        run.cost(
          `${action} ${count} saved Sieges, ms`,
          turns[i].map((times) => times[at]),
        ).p50,
    );
    run.figure(
      `${action} 500 saved Sieges, against 5`,
      `${(many / few).toFixed(1)}x: ${Math.round(many)} ms against ${Math.round(few)}`,
    );
  });
}

async function exportSiege(page: Page): Promise<Backup> {
  await page.evaluate(() => {
    const { player } = bulwark;
    while (player.game.tick < 3600) player.game.step(player.game.tick % 200 === 0 ? { drop: 900 } : {});
    player.load(player.game);
  });
  await passFrames(page, 10);
  await page.evaluate(() => location.assign('#/saves'));
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export this game' }).click();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}

/** To a page that is idle, and that has forgotten the list. */
async function leave(page: Page): Promise<void> {
  await page.evaluate(() => location.assign('#/instructions'));
  await page.reload();
}

/** Runs in the page: from opening the list, or from confirming a deletion, until the list's top has been painted anew. */
async function timeAction(action: 'list' | 'delete'): Promise<number> {
  const topRow = (): Element | null => document.querySelector('.saves li');
  const [before, startMs] = [topRow(), performance.now()];
  if (action === 'list') location.assign('#/saves');
  else document.querySelector<HTMLElement>('dialog[open] .bulwark-row button')?.click();
  while (topRow() === before) {
    if (performance.now() - startMs > 30_000) throw new Error('The list of saved games did not change.');
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - startMs;
}
