// A heat is one scene at one count. Contenders take turns, so a busy spell of the machine falls on all of them.
import type { Browser } from '@playwright/test';
import { type Summary, summarize } from '../../src/devtools/statistics.ts';
import { ContenderPage } from './contender-page.ts';
import { shortCount } from './format.ts';
import type { Entry, Samples, Tunnelling } from './protocol.ts';

const WARM_UP_MS = 600;
const TURN_MS = 250;

export type Result = Entry & Record<keyof Samples, Summary> & Partial<Tunnelling>;

export type Failed = Entry & { reason: string };

/** A contender that breaks, or whose work differs from the reference, has no result. The others go on. */
export async function runHeat(
  browser: Browser,
  address: string,
  entries: Entry[],
  rounds: number,
): Promise<{ results: Result[]; failed: Failed[] }> {
  const progress = (step: string): void =>
    console.error(`[${process.uptime().toFixed(0)} s] ${entries[0].scene} ${shortCount(entries[0].count)}: ${step}`);
  const runners = entries.map((entry) => ({ entry, page: new ContenderPage(entry), turns: [] as Samples[] }));
  const failed: Failed[] = [];
  const forEach = async (order: typeof runners, work: (runner: (typeof runners)[number]) => Promise<unknown>) => {
    for (const runner of order.filter(({ page }) => !page.isClosed)) {
      await work(runner).catch(async (error: Error) => {
        failed.push({ ...runner.entry, reason: error.message.split('\n')[0] });
        progress(`${runner.entry.contender} FAILED`);
        await runner.page.close();
      });
    }
  };

  await forEach(runners, async ({ entry, page }) => {
    progress(`warming up ${entry.contender}`);
    await page.open(browser, address);
    await page.takeTurn(WARM_UP_MS);
  });
  for (let round = 0; round < rounds && runners.length > 0; round++) {
    progress(`round ${round + 1} of ${rounds}`);
    // Every other round runs backwards, so that nobody always follows the same contender.
    const order = round % 2 === 0 ? runners : [...runners].reverse();
    await forEach(order, async ({ page, turns }) => turns.push(await page.takeTurn(TURN_MS)));
  }
  const results: Result[] = [];
  await forEach(runners, async ({ entry, page, turns }) => {
    const { faults, tunnelling } = await page.verify();
    if (faults.length > 0) throw new Error(faults.join('; '));
    await page.close();
    const over = (time: keyof Samples): Summary => summarize(turns.flatMap((turn) => turn[time]));
    results.push({
      ...entry,
      cpuMs: over('cpuMs'),
      submitMs: over('submitMs'),
      frameMs: over('frameMs'),
      ...tunnelling,
    });
  });
  return { results, failed };
}
