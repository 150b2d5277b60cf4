// A heat is one scene at one count. Each contender has a page of its own, so that it shares no heap or compiled code.
import type { Page } from '@playwright/test';
import type { Summary } from '../../src/devtools/statistics.ts';
import { shortCount } from '../format.ts';
import type { Run } from '../run.ts';
import type { Contender, Entry, Samples } from './protocol.ts';

const WARM_UP_MS = 600;
const TURN_MS = 250;

export type Heat = Partial<Record<Contender, Record<keyof Samples, Summary>>>;

/** A contender that breaks, or whose work differs from the reference, has no result. The others go on. */
export async function runHeat(run: Run, entries: Entry[], rounds: number): Promise<Heat> {
  const pages: Page[] = [];
  const titles = entries.map(({ scene, contender, count }) => `${contender} in ${scene} at ${shortCount(count)}`);
  const attempt = async <Result>(i: number, work: (page: Page) => Promise<Result>): Promise<Result | undefined> => {
    if (pages[i].isClosed()) return undefined;
    return work(pages[i]).catch(async (error: Error) => {
      run.fail(titles[i], error);
      await pages[i].close();
      return undefined;
    });
  };
  const takeTurn = (i: number, budgetMs: number): Promise<Samples | undefined> =>
    attempt(i, (page) => page.evaluate((ms) => window.peers.takeTurn(ms), budgetMs));

  for (const [i, entry] of entries.entries()) {
    pages.push(await run.open('peers'));
    await attempt(i, (page) => page.evaluate((each) => window.peers.prepare(each), entry));
    await takeTurn(i, WARM_UP_MS);
  }
  const turns = await run.inTurns(
    entries.map((_, i) => () => takeTurn(i, TURN_MS)),
    rounds,
  );
  const heat: Heat = {};
  for (const [i, { contender }] of entries.entries()) {
    await attempt(i, async (page) => {
      const faults = await page.evaluate(() => window.peers.verify());
      if (faults.length > 0) throw new Error(faults.join('; '));
      await page.close();
      const over = (time: keyof Samples, name: string): Summary =>
        run.cost(
          `${titles[i]}: ${name}, ms`,
          turns[i].map((turn) => turn?.[time] ?? []),
        );
      heat[contender] = {
        mainThread: over('mainThread', 'main thread'),
        wholeFrame: over('wholeFrame', 'whole frame'),
      };
    });
  }
  return heat;
}
