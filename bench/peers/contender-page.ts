import type { Browser, Page } from '@playwright/test';
import type { Entry, Samples, Verdict } from './protocol.ts';

/** A contender in a page and a process of its own, so that it shares no heap and no compiled code with another. */
export class ContenderPage {
  isClosed = false;
  private readonly entry: Entry;
  private page: Page | undefined;

  constructor(entry: Entry) {
    this.entry = entry;
  }

  async open(browser: Browser, address: string): Promise<void> {
    this.page = await browser.newPage();
    await this.page.goto(address);
    await this.page.evaluate((entry) => window.peers.prepare(entry), this.entry);
  }

  async takeTurn(budgetMs: number): Promise<Samples> {
    return required(await this.page?.evaluate((budgetMs) => window.peers.trial?.takeTurn(budgetMs), budgetMs));
  }

  async verify(): Promise<Verdict> {
    return required(await this.page?.evaluate(() => window.peers.trial?.verify()));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.page?.close();
  }
}

function required<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new Error('Its page was reloaded.');
  return answer;
}
