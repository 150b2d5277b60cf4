import type { Browser, Page } from '@playwright/test';
import type { Entry, Samples, Verdict } from './protocol.ts';

/** A contender in a page and a process of its own, so that it shares no heap and no compiled code with another. */
export class ContenderPage {
  readonly entry: Entry;
  private readonly page: Page;

  private constructor(entry: Entry, page: Page) {
    this.entry = entry;
    this.page = page;
  }

  static async open(browser: Browser, address: string, entry: Entry): Promise<ContenderPage> {
    const opened = new ContenderPage(entry, await browser.newPage());
    await opened.page.goto(address);
    await opened.blame(opened.page.evaluate((entry) => window.peers.prepare(entry), entry));
    return opened;
  }

  takeTurn(budgetMs: number): Promise<Samples> {
    return this.blame(this.page.evaluate((budgetMs) => window.peers.trial?.takeTurn(budgetMs), budgetMs));
  }

  verify(): Promise<Verdict> {
    return this.blame(this.page.evaluate(() => window.peers.trial?.verify()));
  }

  close(): Promise<void> {
    return this.page.close();
  }

  private async blame<Answer>(call: Promise<Answer | undefined>): Promise<Answer> {
    try {
      const answer = await call;
      if (answer === undefined) throw new Error('Its page was reloaded.');
      return answer;
    } catch (error) {
      const reason = error instanceof Error ? error.message : error;
      throw new Error(`${this.entry.contender} failed at ${this.entry.count}: ${reason}`);
    }
  }
}
