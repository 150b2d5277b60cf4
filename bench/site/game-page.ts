import type { Page } from '@playwright/test';
import type { Player } from 'bulwark-engine/runtime';
import type { Run } from '../run.ts';

declare global {
  /** In a game's page. */
  const bulwark: { player: Player };
}

/** Gives a game's page to `measure` once it takes input. The other build has no turn until the page is closed. */
export async function visit<Result>(
  run: Run,
  route: string,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await run.open('site', route);
  await page.waitForFunction(() => 'bulwark' in window);
  return measure(page).finally(() => page.close());
}

export function passFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
