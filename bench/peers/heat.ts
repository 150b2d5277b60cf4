// A heat is one scene at one count. Contenders take turns, so a busy spell of the machine falls on all of them.
import type { Browser } from '@playwright/test';
import { type Summary, summarize } from '../../src/devtools/statistics.ts';
import { ContenderPage } from './contender-page.ts';
import { shortCount } from './format.ts';
import type { Entry, Samples, Tunnelling } from './protocol.ts';

const WARM_UP_MS = 600;
const TURN_MS = 250;

export type Result = Entry & Record<keyof Samples, Summary> & Partial<Tunnelling>;

/** Throws if a contender's work differs from the reference. */
export async function runHeat(browser: Browser, address: string, entries: Entry[], rounds: number): Promise<Result[]> {
  if (entries.length === 0) return [];
  const progress = (step: string): void =>
    console.error(`[${process.uptime().toFixed(0)} s] ${entries[0].scene} ${shortCount(entries[0].count)}: ${step}`);

  const pages: ContenderPage[] = [];
  for (const entry of entries) {
    progress(`warming up ${entry.contender}`);
    const page = await ContenderPage.open(browser, address, entry);
    await page.takeTurn(WARM_UP_MS);
    pages.push(page);
  }

  const turns = pages.map((): Samples[] => []);
  for (let round = 0; round < rounds; round++) {
    progress(`round ${round + 1} of ${rounds}`);
    // Every other round runs backwards, so that nobody always follows the same contender.
    const order = round % 2 === 0 ? [...pages.keys()] : [...pages.keys()].reverse();
    for (const index of order) turns[index].push(await pages[index].takeTurn(TURN_MS));
  }

  progress('checking against the reference');
  const results: Result[] = [];
  const faults: string[] = [];
  for (const [index, page] of pages.entries()) {
    const { entry } = page;
    const verdict = await page.verify();
    await page.close();
    faults.push(...verdict.faults.map((fault) => `${entry.contender} at ${shortCount(entry.count)}: ${fault}`));
    const over = (time: keyof Samples): Summary => summarize(turns[index].flatMap((turn) => turn[time]));
    const times = { cpuMs: over('cpuMs'), submitMs: over('submitMs'), frameMs: over('frameMs') };
    results.push({ ...entry, ...times, ...verdict.tunnelling });
  }
  if (faults.length > 0) throw new Error(`The work differs, so the times cannot be compared.\n${faults.join('\n')}`);
  return results;
}
