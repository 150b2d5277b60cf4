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
  // With no promise for each frame, which would count as garbage.
  const pass = (frames: number): Promise<void> =>
    new Promise((resolve) => {
      const next = (): unknown => (frames-- > 0 ? requestAnimationFrame(next) : resolve());
      next();
    });
  return page.evaluate(pass, count);
}
